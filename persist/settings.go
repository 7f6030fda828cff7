package persist

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

const (
	maxSettingsSize  = 1 << 20
	maxSettingsDepth = 1000
)

// Setting is one member of a JSON object that people edit by hand.
type Setting struct {
	Key string
	// Value is standard JSON. In a change, nil removes the key.
	Value json.RawMessage
	Line  int
}

// ErrEmpty marks a settings file of no bytes at all. It sets nothing, but a failed copy may have left it.
var ErrEmpty = errors.New("empty")

var errSyntax = errors.New("not a JSON object")

// ReadSettings returns the members of a JSON object in file order. It accepts comments, trailing commas, a Markdown
// fence and whatever Text does.
func ReadSettings(path string) ([]Setting, error) {
	data, err := Read(path, maxSettingsSize)
	if err != nil {
		return nil, err
	}
	root, object, err := parseSettings(data)
	// Only a regular file is suspect when it is empty. Naming /dev/null is a way to ask for the defaults.
	if info, _ := os.Stat(path); len(data) == 0 && info != nil && info.Mode().IsRegular() {
		err = ErrEmpty
	}
	if err != nil {
		return nil, fmt.Errorf("%s is %w", path, err)
	}
	return members(root, object), nil
}

func members(root hujson.Value, object *hujson.Object) []Setting {
	text := root.Pack()
	var settings []Setting
	line, counted := 1, 0
	for _, member := range object.Members {
		line += bytes.Count(text[counted:member.Name.StartOffset], []byte("\n"))
		counted = member.Name.StartOffset
		value := member.Value.Clone()
		value.Minimize()
		settings = append(settings, Setting{Key: keyOf(member), Value: value.Pack(), Line: line})
	}
	return settings
}

// MergeSettings changes the members of a settings file, as [Update] does, and keeps its comments. A file that cannot be
// parsed is set aside at keptAt. Text that is not UTF-8 outside its comments is left alone, with an error.
func MergeSettings(ctx context.Context, path string, changes func(current []Setting) []Setting) (keptAt string, err error) {
	err = Update(ctx, path, func(old []byte) ([]byte, error) {
		root, object, err := parseSettings(old)
		if errors.Is(err, errNotUTF8) {
			return nil, fmt.Errorf("%s is %w", filepath.Base(path), err)
		} else if err != nil {
			if keptAt, err = SetAside(path); err != nil {
				return nil, err
			}
			root, object, _ = parseSettings(nil)
		}
		for _, change := range changes(members(root, object)) {
			merge(object, change)
		}
		return packSettings(root, old), nil
	})
	return keptAt, err
}

// packSettings is the reverse of parseSettings. It keeps the line ends of the old content, and its bytes that are not UTF-8.
func packSettings(root hujson.Value, old []byte) []byte {
	text := withoutStandIns(root.Pack())
	if bytes.Contains(old, []byte("\r\n")) {
		return bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	return text
}

func merge(object *hujson.Object, change Setting) {
	named := func(member hujson.ObjectMember) bool { return keyOf(member) == change.Key }
	if change.Value == nil {
		for at := len(object.Members) - 1; at >= 0; at-- {
			if named(object.Members[at]) {
				remove(object, at)
			}
		}
		return
	}
	if !slices.ContainsFunc(object.Members, named) {
		// A comment before the closing brace is about the last member, so the new member goes after it.
		before := append(bytes.TrimRight(slices.Clone(object.AfterExtra), " \t\n"), "\n  "...)
		object.AfterExtra = []byte("\n")
		object.Members = append(object.Members, hujson.ObjectMember{
			Name:  hujson.Value{BeforeExtra: before, Value: hujson.String(change.Key)},
			Value: hujson.Value{BeforeExtra: []byte(" ")},
		})
	}
	for i, member := range object.Members {
		if named(member) {
			object.Members[i].Value.Value = hujson.Literal(change.Value)
		}
	}
}

// remove deletes a member but keeps the comments around it, since they may be about its neighbours.
func remove(object *hujson.Object, at int) {
	gone := object.Members[at]
	object.Members = slices.Delete(object.Members, at, at+1)
	next := &object.AfterExtra
	if at < len(object.Members) {
		next = &object.Members[at].Name.BeforeExtra
	}
	around := slices.Concat(gone.Name.BeforeExtra, gone.Name.AfterExtra, gone.Value.BeforeExtra, gone.Value.AfterExtra)
	if comments := bytes.TrimRight(around, " \t\n"); len(comments) > 0 {
		if !bytes.HasPrefix(*next, []byte("\n")) {
			comments = append(comments, "\n "...)
		}
		*next = slices.Concat(comments, *next)
	}
}

func keyOf(member hujson.ObjectMember) string {
	name, _ := member.Name.Value.(hujson.Literal)
	return name.String()
}

func parseSettings(data []byte) (hujson.Value, *hujson.Object, error) {
	text := unfence(Text(withStandIns(data)))
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n" // A last comment needs its line end.
	}
	if len(text) > maxSettingsSize || strings.Count(text, "[")+strings.Count(text, "{") > maxSettingsDepth {
		return hujson.Value{}, nil, fmt.Errorf("%w of a sensible size", errSyntax)
	}
	root, err := hujson.Parse([]byte(text))
	if err != nil {
		// A file with only blanks and comments counts as an empty object.
		if blank, still := hujson.Parse([]byte(text + "{}\n")); still == nil && blank.StartOffset == len(text) {
			root, err = blank, nil
		}
	}
	if line := misspeltLine(root, text, err == nil); line > 0 && !strings.Contains(text, "\x00") {
		return root, nil, fmt.Errorf("%w in line %d; save it as UTF-8", errNotUTF8, line)
	}
	if err != nil {
		cause := strings.TrimPrefix(err.Error(), "hujson: ")
		if strings.ContainsAny(text, "“”„'") {
			cause += `; JSON needs straight double quotes (")`
		}
		return root, nil, fmt.Errorf("%w: %.200s", errSyntax, cause)
	}
	object, ok := root.Value.(*hujson.Object)
	if !ok {
		return root, nil, fmt.Errorf(`%w: line 1: write {"key": value, ...}`, errSyntax)
	}
	return root, object, nil
}

// unfence blanks the fence around pasted code, and turns no-break spaces in the indentation into plain ones.
func unfence(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		content := strings.TrimLeft(line, " \t\u00a0")
		if strings.HasPrefix(content, "```") {
			lines[i] = ""
		} else {
			lines[i] = strings.ReplaceAll(line[:len(line)-len(content)], "\u00a0", " ") + content
		}
	}
	return strings.Join(lines, "\n")
}
