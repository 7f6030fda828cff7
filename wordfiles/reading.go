package wordfiles

// A Reading tells how a file was read, so that the player can check the guesses and correct them.
type Reading struct {
	// Options spell out every guess: reading the file with them gives the same list.
	Options Options
	// Rows are the title and the header, if Options says that there are any, and then the first rows as they were split.
	Rows [][]string
	// Tags are the file's lessons and tags, as they first appear, whichever of them were picked. Their number is limited.
	Tags []string
	// Sheets are the names of the sheets of an .xlsx or .ods file.
	Sheets []string
	// Doubts are whole sentences about the guesses that may well be wrong. If there are any, the player should be asked.
	Doubts []Note
}

// HeadingRows counts the title and the header at the top of the rows.
func (r Reading) HeadingRows() int {
	rows := 0
	if r.Options.Title {
		rows++
	}
	if r.Options.Header {
		rows++
	}
	return min(rows, len(r.Rows))
}

// Header returns the row that names the columns, or nil if there is none.
func (r Reading) Header() []string {
	if !r.Options.Header {
		return nil
	}
	return r.FirstRow()
}

// FirstRow returns the header, or else the first of the entries.
func (r Reading) FirstRow() []string {
	at := 0
	if r.Options.Title {
		at++
	}
	if at >= len(r.Rows) {
		return nil
	}
	return r.Rows[at]
}
