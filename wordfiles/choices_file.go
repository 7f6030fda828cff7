package wordfiles

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"typelane/persist"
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
}

func storedChoiceOf(o Options) storedChoice {
	return storedChoice{o.Encoding, o.Sheet, o.Separator, o.Title, o.NoTitle, o.Header, o.NoHeader, o.PromptColumn, o.AnswerColumns, o.Tags, o.Marking}
}

func (c storedChoice) options() Options {
	return Options{
		Encoding: c.Encoding, Sheet: c.Sheet, Separator: c.Separator, Title: c.Title, NoTitle: c.NoTitle, Header: c.Header,
		NoHeader: c.NoHeader, PromptColumn: c.PromptColumn, AnswerColumns: c.AnswerColumns, Tags: c.Tags, Marking: c.Marking,
	}
}

func (l Library) readChoices() (map[string]storedChoice, error) {
	if l.ChoicesFile == "" {
		return map[string]storedChoice{}, nil
	}
	data, err := persist.Read(l.ChoicesFile, maxChoicesSize)
	if persist.IsMissing(err) {
		return map[string]storedChoice{}, nil
	} else if err != nil {
		return nil, fmt.Errorf("unreadable (%w)", err)
	}
	var file choicesFormat
	if err := persist.Decode([]byte(persist.Text(data)), choicesVersion, &file); err != nil {
		return nil, err
	}
	valid := file.Files != nil
	for _, choice := range file.Files {
		valid = valid && choice.options().validate() == nil
	}
	if !valid {
		return nil, errors.New("damaged (it holds impossible values)")
	}
	return file.Files, nil
}

// updateChoices changes the file under its lock, so that two games lose nothing.
func (l Library) updateChoices(ctx context.Context, change func(files map[string]storedChoice)) (keptAt string, err error) {
	err = persist.Locked(ctx, l.ChoicesFile, func(write persist.WriteFunc) error {
		files, err := l.readChoices()
		if err != nil {
			if keptAt, err = persist.SetAside(l.ChoicesFile); err != nil {
				keptAt = ""
				return err
			}
			files = map[string]storedChoice{}
		}
		change(files)
		data, err := json.Marshal(choicesFormat{choicesVersion, files})
		if err != nil {
			return err
		}
		return write(l.ChoicesFile, append(data, '\n'))
	})
	return keptAt, err
}
