package lists

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/wordfiles"
	"typelane/wordfiles/marking"
)

// settingRow is a row of the list in Columns.
type settingRow struct {
	label, value, about string
	// name tells apart the rows that share a label.
	name    string
	setting player.Setting
	chosen  bool
	// step returns the next value in a direction, and is nil for a row that only tells something.
	step func(direction int) wordfiles.Options
	// pick, if set, returns the value after a column's number is pressed.
	pick func(column int) wordfiles.Options
}

func (r settingRow) id() string { return r.label + " " + r.name }

func settingRows(file *player.Columns) []settingRow {
	type options = wordfiles.Options
	now := file.Reading.Options
	encoding := cmp.Or(now.Encoding, now.LegacyEncoding)
	rows := []settingRow{promptRow(file), answersRow(file), {
		label: "Header", value: yesOrNo(now.Header), about: "Whether the first row, below any title, names the columns.", setting: player.Header,
		step: func(int) options { return options{Header: !now.Header, NoHeader: now.Header} },
	}, {
		label: "Title", value: yesOrNo(now.Title), about: "Whether the first line is the list's title.", setting: player.Title,
		step: func(int) options { return options{Title: !now.Title, NoTitle: now.Title} },
	}, {
		label: "Separator", value: separatorText(now.Separator), about: "What stands between the columns. With none, each line is typed whole.", setting: player.Separator,
		step: func(by int) options {
			return options{Separator: screen.Next(wordfiles.Separators(), now.Separator, by)}
		},
	}, {
		label: "Encoding", value: cmp.Or(encoding, "unknown"), about: "Change this until the letters above look right.", setting: player.Encoding,
		step: func(by int) options { return options{Encoding: screen.Next(narrowEncodings(), encoding, by)} },
	}}
	if sheets := file.Reading.Sheets; len(sheets) > 0 {
		// A workbook has no separator or encoding to choose.
		rows = append(rows[:4], settingRow{
			label: "Sheet", value: now.Sheet, about: "The sheet to play, of " + strconv.Itoa(len(sheets)) + ".", setting: player.Sheet,
			step: func(by int) options { return options{Sheet: screen.Next(sheets, now.Sheet, by)} },
		})
	}
	if slices.ContainsFunc(now.AnswerColumns, func(column int) bool { return column != now.PromptColumn }) {
		rows = slices.Insert(rows, 2, markingRow(file))
	}
	for i := range rows {
		rows[i].chosen = file.Chosen(rows[i].setting)
	}
	return slices.Concat(rows, tagRows(file), noteRows(file))
}

// narrowEncodings leaves out UTF-16 and UTF-32, which the reader recognises, and which would garble any other file.
func narrowEncodings() []string {
	return slices.DeleteFunc(wordfiles.Encodings(), func(name string) bool { return strings.HasPrefix(name, "utf-") && name != "utf-8" })
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

func separatorText(name string) string {
	if strings.Trim(name, "abcdefghijklmnopqrstuvwxyz") == "" {
		return name
	}
	return `"` + name + `"`
}

// columnName is a column's number, and its name in any header.
func columnName(file *player.Columns, column int) string {
	name := strconv.Itoa(column)
	if header := file.Reading.Header(); column >= 1 && column <= len(header) {
		name = strings.TrimSpace(name + " " + file.Show(header[column-1]))
	}
	return name
}

func allColumns(file *player.Columns) []int {
	columns := make([]int, tableWidth(file))
	for i := range columns {
		columns[i] = i + 1
	}
	return columns
}

func promptRow(file *player.Columns) settingRow {
	now := max(file.Reading.Options.PromptColumn, 1)
	pick := func(column int) wordfiles.Options { return wordfiles.Options{PromptColumn: column} }
	return settingRow{
		label: "Prompt", value: "column " + columnName(file, now), about: "The column that is shown. Press its number, or Left and Right.",
		setting: player.PromptColumn, pick: pick, step: func(by int) wordfiles.Options { return pick(screen.Next(allColumns(file), now, by)) },
	}
}

// answersRow lets the prompt's own column stand for no answers, as the reader does.
func answersRow(file *player.Columns) settingRow {
	prompt := max(file.Reading.Options.PromptColumn, 1)
	now := slices.DeleteFunc(slices.Clone(file.Reading.Options.AnswerColumns), func(column int) bool { return column == prompt })
	var names []string
	for _, column := range now {
		names = append(names, columnName(file, column))
	}
	value, current := "none: the prompt is typed as it stands", prompt
	if len(now) == 1 {
		value, current = "column "+names[0], now[0]
	} else if len(now) > 1 {
		value = "columns " + strings.Join(names, ", ")
	}
	return settingRow{
		label: "Answers", value: value, about: "Left and Right choose one column. Press a column's number to add or drop it.", setting: player.AnswerColumns,
		step: func(by int) wordfiles.Options {
			return wordfiles.Options{AnswerColumns: []int{screen.Next(allColumns(file), current, by)}}
		},
		pick: func(column int) wordfiles.Options {
			columns := toggled(now, column, func(other int) bool { return other == column })
			if len(columns) == 0 || column == prompt {
				columns = []int{prompt}
			}
			return wordfiles.Options{AnswerColumns: columns}
		},
	}
}

func markingRow(file *player.Columns) settingRow {
	now := cmp.Or(file.Reading.Options.Marking, marking.Literal)
	value := map[marking.Style]string{
		marking.Whole:        "whole: all of an answer is needed",
		marking.Alternatives: "alternatives: any part counts",
		marking.ByPrompt:     "by prompt: whole for questions only",
		marking.Literal:      "literal: only as it is written",
	}[now]
	return settingRow{
		label: "Marking", value: value, about: `Whether "red" alone counts for an answer such as "red, crimson".`, setting: player.Marking,
		step: func(by int) wordfiles.Options {
			return wordfiles.Options{Marking: screen.Next(marking.Styles(), now, by)}
		},
	}
}

// toggled returns a set without the members that are a value, or with that value if there are none. It is nil if empty.
func toggled[T any](set []T, value T, is func(T) bool) []T {
	if !slices.ContainsFunc(set, is) {
		return append(slices.Clone(set), value)
	}
	return append([]T(nil), slices.DeleteFunc(slices.Clone(set), is)...)
}

// tagRows also has the picked tags that the file has lost, so that they can be dropped.
func tagRows(file *player.Columns) (rows []settingRow) {
	picked := file.Reading.Options.Tags
	for _, tag := range slices.Concat(file.Reading.Tags, picked) {
		is := func(other string) bool { return strings.EqualFold(other, tag) }
		if slices.ContainsFunc(rows, func(row settingRow) bool { return is(row.name) }) {
			continue
		}
		box, on := "[ ] ", slices.ContainsFunc(picked, is)
		if on {
			box = "[x] "
		}
		rows = append(rows, settingRow{
			label: "Lesson", name: tag, value: box + file.Show(tag), chosen: on, setting: player.Tags,
			about: "Space picks the lessons or tags to play. With none picked, all are played.",
			step:  func(int) wordfiles.Options { return wordfiles.Options{Tags: toggled(picked, tag, is)} },
		})
	}
	return rows
}

func noteRows(file *player.Columns) (rows []settingRow) {
	add := func(label string, note wordfiles.Note) {
		text := screen.NoteText(file.Secrecy, note)
		rows = append(rows, settingRow{label: label, name: strconv.Itoa(len(rows)), value: text, about: text})
	}
	for _, doubt := range file.Reading.Doubts {
		add("Doubt", doubt)
	}
	for _, note := range file.Notes {
		add("Line "+strconv.Itoa(note.Line), note)
	}
	return rows
}
