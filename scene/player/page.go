package player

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
