package edit

import (
	"errors"
	"slices"

	"typelane/persist/threeway"
	"typelane/wordfiles"
)

// Merged is a file that has taken in the changes of another.
type Merged struct {
	Data []byte
	// Added, Edited and Removed are the entries in which it differs from what it was.
	Added, Edited, Removed []wordfiles.Entry
}

// Count returns the number of entries that have changed.
func (m Merged) Count() int { return len(m.Added) + len(m.Edited) + len(m.Removed) }

// Merge makes in my file the changes that have led from the base to theirs, entry by entry and answer by answer. With no
// base, my file gains the entries and answers that it lacks. The rest of its bytes stay. If the changes cannot be
// written in it, they are still returned with the error.
func Merge(files threeway.Versions[File]) (Merged, error) {
	profiles := threeway.Part(files, profileOf)
	entries := threeway.Part(profiles, profile.answersByPrompt)
	wanted := threeway.Maps(entries, func(prompt string, answers threeway.Versions[[]string]) []string {
		// An answer that is a part of one of mine counts already.
		accepted := profiles.Mine.list.Accepted(wordfiles.Entry{Prompt: prompt, Answers: answers.Mine})
		answers.Theirs = slices.DeleteFunc(slices.Clone(answers.Theirs), func(answer string) bool {
			return slices.Contains(accepted, answer) && !slices.Contains(answers.Mine, answer)
		})
		return threeway.Sets(answers)
	})

	var m Merged
	for _, prompt := range profiles.Mine.list.Prompts() {
		switch answers, stays := wanted[prompt]; {
		case !stays:
			m.Removed = append(m.Removed, wordfiles.Entry{Prompt: prompt, Answers: entries.Mine[prompt]})
		case !slices.Equal(answers, entries.Mine[prompt]):
			m.Edited = append(m.Edited, wordfiles.Entry{Prompt: prompt, Answers: answers})
		}
	}
	for _, prompt := range profiles.Theirs.list.Prompts() {
		_, had := entries.Mine[prompt]
		if answers, comes := wanted[prompt]; comes && !had {
			m.Added = append(m.Added, wordfiles.Entry{Prompt: prompt, Answers: answers})
		}
	}
	w := mergeWriter{File: files.Mine, lessons: profiles.Theirs.lessons}
	if m.Count() > 0 {
		w.theirRows, _ = Rows(string(files.Theirs.Data), files.Theirs.Name, files.Theirs.Options) // Without them, cards are written.
		w.write(m, entries.Mine)
	}
	m.Data = w.Data
	return m, w.err
}

// answersByPrompt has no answers for a word that is copied.
func (s profile) answersByPrompt() map[string][]string {
	answers := map[string][]string{}
	for e := range s.list.All() {
		answers[e.Prompt] = nil
		if !e.Copied() {
			answers[e.Prompt] = slices.Clone(e.Answers)
		}
	}
	return answers
}

// A mergeWriter makes the changes of a merge in a file, until one fails.
type mergeWriter struct {
	File
	// theirRows and lessons are those of the file that the changes come from.
	theirRows []Row
	lessons   map[string]string
	err       error
}

// write adds before it removes, so that the file is never left with no entries.
func (w *mergeWriter) write(m Merged, old map[string][]string) {
	added := slices.Clone(m.Added)
	var gone []wordfiles.Entry
	for _, e := range m.Removed {
		// An entry with a corrected prompt stays in its row, with whatever else is there.
		at := slices.IndexFunc(added, func(other wordfiles.Entry) bool { return len(e.Answers) > 0 && slices.Equal(other.Answers, e.Answers) })
		if rows := w.rowsWith(e.Prompt); at >= 0 && len(rows) == 1 {
			w.edit(rows[0], added[at])
			added = slices.Delete(added, at, at+1)
		} else {
			gone = append(gone, e)
		}
	}
	w.add(added)
	for _, e := range m.Edited {
		w.setAnswers(e, old[e.Prompt])
	}
	for _, e := range gone {
		for _, r := range slices.Backward(w.rowsWith(e.Prompt)) {
			w.remove(r)
		}
	}
}

// setAnswers edits an entry that has one row. One that has several, or only gains answers, keeps its rows as far as it can.
func (w *mergeWriter) setAnswers(e wordfiles.Entry, old []string) {
	rows := w.rowsWith(e.Prompt)
	onlyGains := len(old) > 0 && len(e.Answers) > len(old) && slices.Equal(e.Answers[:len(old)], old)
	if len(rows) == 1 && !onlyGains {
		w.edit(rows[0], e)
		return
	}
	w.add([]wordfiles.Entry{e})
	for _, r := range slices.Backward(rows) {
		kept := slices.DeleteFunc(slices.Clone(r.Card.Answers), func(answer string) bool { return !slices.Contains(e.Answers, answer) })
		switch {
		case len(kept) == len(r.Card.Answers):
		case len(kept) == 0 && len(w.rowsWith(e.Prompt)) > 1:
			w.remove(r)
		default:
			w.edit(r, wordfiles.Entry{Prompt: e.Prompt, Answers: kept})
		}
	}
}

func (w *mergeWriter) rowsWith(prompt string) (rows []Row) {
	if w.err == nil {
		rows, w.err = Rows(string(w.Data), w.Name, w.Options)
	}
	return slices.DeleteFunc(rows, func(r Row) bool { return r.Card.Prompt != prompt })
}

func (w *mergeWriter) change(rewrite func(data string) (string, error)) {
	if w.err == nil {
		data, err := rewrite(string(w.Data))
		w.Data, w.err = []byte(data), err
	}
}

// edit writes a card with the markup that it has in their file.
func (w *mergeWriter) edit(r Row, card wordfiles.Entry) {
	isCard := func(their Row) bool {
		return their.Card.Prompt == card.Prompt && slices.Equal(their.Card.Answers, card.Answers)
	}
	if at := slices.IndexFunc(w.theirRows, isCard); at >= 0 {
		card = w.theirRows[at].Written
	}
	w.change(func(data string) (string, error) { return Apply(data, w.Name, Edit{Row: r, To: card}, w.Options) })
}

func (w *mergeWriter) remove(r Row) {
	w.change(func(data string) (string, error) { return RemoveRow(data, w.Name, r, w.Options) })
}

// add puts each entry in the lesson that it has in their file.
func (w *mergeWriter) add(entries []wordfiles.Entry) {
	var lessons []string
	byLesson := map[string][]wordfiles.Entry{}
	for _, e := range entries {
		lesson := w.lessons[e.Prompt]
		if byLesson[lesson] == nil {
			lessons = append(lessons, lesson)
		}
		byLesson[lesson] = append(byLesson[lesson], e)
	}
	for _, lesson := range lessons {
		opts := w.Options
		opts.Tags = wordfiles.Distinct([]string{lesson})
		w.change(func(data string) (string, error) {
			changed, _, err := Add(data, w.Name, byLesson[lesson], opts)
			if errors.Is(err, ErrDuplicate) {
				return data, nil
			}
			return changed, err
		})
	}
}
