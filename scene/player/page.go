package player

import (
	"regexp"
	"runtime"
	"strings"
	"sync"
	"syscall"
)

// Page is what a web page adds to a launch. None of its functions may block.
type Page struct {
	// Link is the game that the page's address sets up, if it does. Opened tells that it has not been reloaded since.
	Link   *Link
	Opened bool
	// Deleted has the paths of files of the player's own that are to go.
	Deleted []string
	// Chose is told of each option that the player chooses, and whether the choice is stored.
	Chose func(key string, stored bool)
	// Share hands a link to the player, or tells why there can be none.
	Share func(Link) error
	// Copy puts a text on the clipboard. It later calls done, from any goroutine, with whether the browser took it.
	Copy func(text string, done func(taken bool))
	// KeysChanged and ColumnsChanged signal that another tab has stored key bindings, or a choice of columns.
	KeysChanged, ColumnsChanged <-chan struct{}
}

// Shown returns a message as this build shows it. The files of a page are in no folder that its player knows of, and on no
// device, so there it names only the file and the browser's storage.
func Shown(message string) string {
	if runtime.GOOS != "js" {
		return message
	}
	return inPageTerms(message)
}

// pagePath matches a path in a page's storage up to the file's name, with the system call that an error may put before it.
var pagePath = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(^|\s)(?:(?:open|read|write|stat|mkdir|remove) )?/(?:config|data|state|home)/(?:[^\s/]+/)*`)
})

func inPageTerms(message string) string {
	return strings.NewReplacer(
		syscall.ENOSPC.Error(), "the browser's storage is full",
		syscall.EACCES.Error(), "the browser blocks its storage",
		syscall.EIO.Error(), "the browser cannot read it",
	).Replace(pagePath().ReplaceAllString(message, "$1"))
}

// join connects a new player to their page.
func (page *Page) join(p *Player) {
	p.Settings.chose = page.Chose
	p.Library.wordfiles.DropStrayOriginals()
	if page.Link != nil {
		p.Links.receive(*page.Link)
	}
	go func() {
		for {
			select {
			case <-page.KeysChanged:
				p.Work.post(func() { p.Work.store.LoadBindings(p.Keys) })
			case <-page.ColumnsChanged:
				p.Work.post(func() { p.Readings.reload(page.Link) })
			case <-p.Work.open.Done():
				return
			}
		}
	}()
}
