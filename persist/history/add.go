package history

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"

	"typelane/persist"
)

// recentSize is how much of a file's end a write reads, so that its cost does not grow with the file. That finds the
// lines of a write that is being tried again. A game that comes again much later gets lines that readers pass over.
const recentSize = 32 << 10

// Game is what is stored of one game.
type Game struct {
	Record
	// Answers are those of a quiz, and go to their own file.
	Answers []Answer `json:"answers,omitempty"`
	// FirstID is the ID that the game began with, if two windows have since made two games of it.
	FirstID string `json:"firstId,omitempty"`
}

// finishes is the ID of the abandoned quiz, if there is one, whose place the game takes.
func (g Game) finishes() string {
	if g.Abandoned || len(g.Answers) == 0 {
		return ""
	}
	return cmp.Or(g.FirstID, g.ID)
}

// Add stores a game, which counts once however often it is added. When Add returns, the game is on the disk. It stops
// waiting for a lock when ctx ends.
func Add(ctx context.Context, dirs persist.Dirs, game Game) error {
	if err := addRecord(ctx, dirs.History(), game); err != nil || len(game.Answers) == 0 {
		return err
	}
	return addAnswers(ctx, dirs.Answers(), game)
}

func addRecord(ctx context.Context, path string, game Game) error {
	return persist.Locked(ctx, path, func(write persist.WriteFunc) error {
		seen := seenGames{}
		if err := admitRecent(path, game.ID, parse, seen.admit); err != nil {
			return err
		}
		fresh := seen.admit(game.Record)
		if !fresh {
			return nil
		}
		return appendLines(write, path, line{version, game.Record, game.finishes()})
	})
}

// addAnswers appends the answers of a game in one write, except those that are there already.
func addAnswers(ctx context.Context, path string, game Game) error {
	return persist.Locked(ctx, path, func(write persist.WriteFunc) error {
		seen := seenAnswers{}
		if err := admitRecent(path, game.ID, parseAnswer, seen.admit); err != nil {
			return err
		}
		var lines []answerLine
		for i, answer := range game.Answers {
			l := answerLine{version, game.ID, game.Mode, i + 1, answer, game.Abandoned, game.finishes()}
			fresh := seen.admit(l)
			if fresh {
				lines = append(lines, l)
			}
		}
		if lines == nil {
			return nil
		}
		return appendLines(write, path, lines...)
	})
}

// admitRecent passes on the lines at the end of a file that have an ID in them. The first may be cut, and is then no JSON.
func admitRecent[T any](path, id string, parse func([]byte) (T, bool), admit func(T) bool) error {
	file, err := open(path)
	if file == nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	end, err := io.ReadAll(io.NewSectionReader(file, max(info.Size()-recentSize, 0), recentSize))
	quoted, _ := json.Marshal(id) // A string can always be encoded.
	for text := range bytes.Lines(end) {
		if !bytes.Contains(text, quoted) {
			continue
		}
		if old, ok := parse(trim(text)); ok {
			admit(old)
		}
	}
	return err
}
