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
	// KeysChanged and ColumnsChanged signal that another tab has stored key bindings, or a choice of columns.
	KeysChanged, ColumnsChanged <-chan struct{}
}

// OnPage reports whether the player is on a web page, where no path leads to their computer's files.
func (l *Library) OnPage() bool { return l.page != nil }

// join connects a new player to their page.
func (page *Page) join(p *Player) {
	p.Settings.chose = page.Chose
	p.Library.wordfiles.DropStrayOriginals()
	if page.Link != nil {
		p.Library.receive(*page.Link)
	}
	go func() {
		for {
			select {
			case <-page.KeysChanged:
				p.Work.post(func() { p.Work.store.LoadBindings(p.Keys) })
			case <-page.ColumnsChanged:
				p.Work.post(p.Library.reloadColumns)
			case <-p.Work.open.Done():
				return
			}
		}
	}()
}

// reloadColumns forgets the choices of columns that this tab has made, so that its next one starts from those in the file.
// A link's list goes on being read as the link says.
func (l *Library) reloadColumns() {
	l.work.store.Wait() // this tab's own choices come first
	for key := range l.corrected.Range {
		if link := l.page.Link; link == nil || key != link.Options["wordfile"] {
			l.corrected.Delete(key)
		}
	}
}
