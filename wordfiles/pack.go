package wordfiles

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"
)

// A packer collects entries in a List's packed form, and merges those that
// share a prompt.
type packer struct {
	records strings.Builder
	count   int

	// An open-addressed hash table of the offsets of records: five bytes a slot,
	// where a map would take about fifty. A tag is a few bits of the hash, or 0
	// in a free slot, and saves looking at most records.
	seed    maphash.Seed
	offsets []uint32
	tags    []uint8

	// dropCopies makes a prompt that comes both with and without answers a question, which copying does not clear.
	dropCopies bool

	repeats []repeat
	record  []byte
}

// A repeat links a later record to the first one with its prompt.
type repeat struct{ first, later uint32 }

// newPacker makes room for at most maxEntries calls of add, with about size bytes of text.
func newPacker(maxEntries, size int) *packer {
	slots := maxEntries + maxEntries/4 + 1
	p := &packer{seed: maphash.MakeSeed(), offsets: make([]uint32, slots), tags: make([]uint8, slots)}
	p.records.Grow(size + 1)
	return p
}

// add takes an entry of clean text. It may overwrite answers.
func (p *packer) add(prompt string, answers []string) {
	answers = distinct(answers)
	record := p.record[:0]
	record = append(record, prompt...)
	if len(answers) != 1 || answers[0] != prompt {
		for _, answer := range answers {
			record = append(append(record, '\t'), answer...)
		}
	}
	record = append(record, '\n')
	p.record = record

	first, isNew := p.findOrInsert(record[:len(prompt)])
	if isNew {
		p.count++
		p.records.Write(record)
		return
	}
	if p.startsWith(first, record) {
		return
	}
	// A later record is stored under its whole text, so exact copies cost nothing.
	if later, isNew := p.findOrInsert(record); isNew {
		if len(p.repeats) == cap(p.repeats) {
			p.repeats = slices.Grow(p.repeats, len(p.repeats)) // doubling leaves less garbage than append
		}
		p.repeats = append(p.repeats, repeat{first, later})
		p.records.Write(record)
	}
}

// findOrInsert returns the offset stored under key, which is a prompt or a whole
// record. If there is none, it stores the offset of the next record to be written.
func (p *packer) findOrInsert(key []byte) (offset uint32, isNew bool) {
	hash := maphash.Bytes(p.seed, key)
	tag := uint8(hash) | 1
	slot := int((hash >> 32) * uint64(len(p.tags)) >> 32)
	for p.tags[slot] != 0 {
		if p.tags[slot] == tag && p.holds(p.offsets[slot], key) {
			return p.offsets[slot], false
		}
		slot++
		if slot == len(p.tags) {
			slot = 0
		}
	}
	p.tags[slot], p.offsets[slot] = tag, uint32(p.records.Len())
	return p.offsets[slot], true
}

// holds reports whether key is the record at offset, or its prompt. A prompt
// always meets its first record before any later one, since the slots that
// lead to the first were taken before the later ones were stored.
func (p *packer) holds(offset uint32, key []byte) bool {
	if !p.startsWith(offset, key) {
		return false
	}
	if key[len(key)-1] == '\n' {
		return true
	}
	next := p.records.String()[int(offset)+len(key)]
	return next == '\t' || next == '\n'
}

func (p *packer) startsWith(offset uint32, text []byte) bool {
	rest := p.records.String()[offset:]
	return len(rest) >= len(text) && rest[:len(text)] == string(text)
}

// finish returns the packed entries, each with the answers of its repeats.
func (p *packer) finish() string {
	records := p.records.String()
	if len(p.repeats) == 0 {
		return records
	}
	recordAt := func(offset uint32) string {
		record, _, _ := strings.Cut(records[offset:], "\n")
		return record
	}
	// The hash table is no longer needed, so its memory is reused for the offsets to skip.
	skipped := p.offsets[:0]
	for _, r := range p.repeats {
		skipped = append(skipped, r.later)
	}
	repeats := p.repeats
	slices.SortFunc(repeats, func(a, b repeat) int {
		return cmp.Or(cmp.Compare(a.first, b.first), cmp.Compare(a.later, b.later))
	})

	var merged strings.Builder
	merged.Grow(len(records))
	var answers []string
	for offset := uint32(0); int(offset) < len(records); {
		record := recordAt(offset)
		switch {
		case len(skipped) > 0 && skipped[0] == offset:
			skipped = skipped[1:]
		case len(repeats) > 0 && repeats[0].first == offset:
			var prompt string
			prompt, answers = unpack(record, answers[:0])
			for ; len(repeats) > 0 && repeats[0].first == offset; repeats = repeats[1:] {
				_, answers = unpack(recordAt(repeats[0].later), answers)
			}
			answers = distinct(answers)
			if i := slices.Index(answers, prompt); i >= 0 && p.dropCopies && len(answers) > 1 {
				answers = slices.Delete(answers, i, i+1)
			}
			merged.WriteString(prompt)
			for _, answer := range answers {
				merged.WriteByte('\t')
				merged.WriteString(answer)
			}
			merged.WriteByte('\n')
		default:
			merged.WriteString(record)
			merged.WriteByte('\n')
		}
		offset += uint32(len(record)) + 1
	}
	return merged.String()
}

// distinct removes empty and repeated strings in place, keeping the order.
func distinct(texts []string) []string {
	const minForMap = 32
	kept := texts[:0]
	if len(texts) < minForMap {
		for _, text := range texts {
			if text != "" && !slices.Contains(kept, text) {
				kept = append(kept, text)
			}
		}
		return kept
	}
	seen := map[string]bool{"": true}
	for _, text := range texts {
		if !seen[text] {
			seen[text] = true
			kept = append(kept, text)
		}
	}
	return kept
}
