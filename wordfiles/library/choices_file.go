package library

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/marking"
)

const (
	choicesVersion = 1
	maxChoicesSize = 16 << 20
)

// choicesFormat is the format of [Library.ChoicesFile].
type choicesFormat struct {
	Version int                     `json:"version"`
	Files   map[string]storedChoice `json:"files"`
}

// A storedChoice has only what the player changed, so the other guesses still follow the file as it is edited.
type storedChoice struct {
	Encoding      string        `json:"encoding,omitempty"`
	Sheet         string        `json:"sheet,omitempty"`
	Separator     string        `json:"separator,omitempty"`
	Title         bool          `json:"title,omitempty"`
	NoTitle       bool          `json:"noTitle,omitempty"`
	Header        bool          `json:"header,omitempty"`
	NoHeader      bool          `json:"noHeader,omitempty"`
	PromptColumn  int           `json:"promptColumn,omitempty"`
	AnswerColumns []int         `json:"answerColumns,omitempty"`
	Tags          []string      `json:"tags,omitempty"`
	Marking       marking.Style `json:"marking,omitempty"`
	// LegacyEncoding is the answer to the question about the encoding. Unreviewed says that no other has been answered.
	LegacyEncoding string `json:"legacyEncoding,omitempty"`
	Unreviewed     bool   `json:"unreviewed,omitempty"`
}

func storedChoiceOf(o wordfiles.Options) storedChoice {
	return storedChoice{
		Encoding: o.Encoding, LegacyEncoding: o.LegacyEncoding, Sheet: o.Sheet, Separator: o.Separator, Title: o.Title, NoTitle: o.NoTitle, Header: o.Header,
		NoHeader: o.NoHeader, PromptColumn: o.PromptColumn, AnswerColumns: o.AnswerColumns, Tags: o.Tags, Marking: o.Marking,
	}
}

func (c storedChoice) options() wordfiles.Options {
	return wordfiles.Options{
		Encoding: c.Encoding, LegacyEncoding: c.LegacyEncoding, Sheet: c.Sheet, Separator: c.Separator, Title: c.Title, NoTitle: c.NoTitle, Header: c.Header,
		NoHeader: c.NoHeader, PromptColumn: c.PromptColumn, AnswerColumns: c.AnswerColumns, Tags: c.Tags, Marking: c.Marking,
	}
}

// decodeChoices takes nil for a file that is missing.
func decodeChoices(data []byte) (map[string]storedChoice, error) {
	if data == nil {
		return map[string]storedChoice{}, nil
	}
	var file choicesFormat
	if err := persist.Decode([]byte(persist.Text(data)), choicesVersion, &file); err != nil {
		return nil, err
	}
	valid := file.Files != nil
	for _, choice := range file.Files {
		valid = valid && choice.options().Validate() == nil
	}
	if !valid {
		return nil, errors.New("damaged (it holds impossible values)")
	}
	return file.Files, nil
}

func encodeChoices(files map[string]storedChoice) []byte {
	data, _ := json.Marshal(choicesFormat{choicesVersion, files}) // It holds nothing that can fail.
	return append(data, '\n')
}

// A choicesFile reads and writes the choices of a library.
type choicesFile struct {
	path string
	key  func(Source) string
}

func (l Library) choices() choicesFile { return choicesFile{l.ChoicesFile, l.choiceKey} }

func (f choicesFile) read() (map[string]storedChoice, error) {
	data, err := persist.Read(f.path, maxChoicesSize)
	switch {
	case f.path == "" || persist.IsMissing(err):
		return decodeChoices(nil)
	case err != nil:
		return nil, fmt.Errorf("unreadable (%w)", err)
	}
	return decodeChoices(data)
}

// of returns what is remembered for a wordfile, or nil. The zero Source has no choice.
func (f choicesFile) of(s Source) *storedChoice {
	files, _ := f.read() // A damaged file holds nothing, and whoever reads the list hears of the damage.
	if choice, has := files[f.key(s)]; has {
		return &choice
	}
	return nil
}

// fillIn returns some options, with the remembered ones wherever they leave a guess.
func (f choicesFile) fillIn(s Source, opts wordfiles.Options) wordfiles.Options {
	if choice := f.of(s); choice != nil {
		return opts.Over(choice.options())
	}
	return opts
}

// set remembers a choice, or with nil forgets it.
func (f choicesFile) set(ctx context.Context, s Source, choice *storedChoice) error {
	if choice == nil && f.of(s) == nil {
		return nil
	}
	_, err := f.write(ctx, s, choice)
	return err
}

// forget is for a file that has gone. It is not cancelled, since a later file of that name would get the choice.
func (f choicesFile) forget(ctx context.Context, s Source) error {
	return f.set(context.WithoutCancel(ctx), s, nil)
}

// write changes the file under its lock, so that two games lose nothing. An unusable file is kept under the path returned.
func (f choicesFile) write(ctx context.Context, s Source, choice *storedChoice) (keptAt string, err error) {
	err = persist.Locked(ctx, f.path, func(write persist.WriteFunc) error {
		files, err := f.read()
		if err != nil {
			aside, err := persist.SetAside(f.path)
			if err != nil {
				return err
			}
			keptAt, files = aside, map[string]storedChoice{}
		}
		delete(files, f.key(s))
		if choice != nil {
			files[f.key(s)] = *choice
		}
		return write(f.path, encodeChoices(files))
	})
	return keptAt, err
}
