package typing

import (
	"math"
	"slices"

	"typelane/board/game"
	"typelane/board/learn"
)

const (
	// maxSeconds bounds the record of each second's speed, and with it the size of a save.
	maxSeconds  = 4 * 60 * 60
	charsInWord = 5
)

// meter measures typing.
type meter struct {
	// Active counts the ticks with something to type.
	Active int `json:"active"`
	Right  int `json:"right"`
	Wrong  int `json:"wrong"`
	// Chars counts the characters of correct words and the separators between them.
	Chars int `json:"chars"`
	// Gap is what has followed the last correct word.
	Gap gap `json:"gap"`
	// Raw and Clean count all keys and the right ones, in each active second.
	Raw   []int `json:"raw"`
	Clean []int `json:"clean"`
	// LastKey is when the previous right key came, or -1 if the next key's delay would mean nothing.
	LastKey int `json:"lastKey"`
	// Keys covers the whole game, and Untaught the part that has not been taken as evidence yet.
	Keys     learn.Keys `json:"keys"`
	Untaught learn.Keys `json:"untaught"`
	Burst    burst      `json:"burst,omitzero"`
	Recorder recorder   `json:"recorder,omitzero"`
}

type gap int

const (
	gapNone gap = iota
	gapOpen
	gapTyped
)

func newMeter() meter { return meter{LastKey: -1, Keys: learn.Keys{}, Untaught: learn.Keys{}} }

// delay returns the milliseconds since the last key, or learn.Untimed if they are not the next key's own. Keys
// that come in one tick were held up on their way, or pasted.
func (m *meter) delay() (millis int, timed bool) {
	millis = (m.Active - m.LastKey) * 1000 / game.TicksPerSecond
	if m.LastKey < 0 || millis == 0 || millis > learn.MaxDelay {
		return learn.Untimed, false
	}
	return millis, true
}

// key counts a character key. The player should have typed want, if that is known.
func (m *meter) key(right bool, want rune) {
	stat := learn.KeyStat{Wrong: 1}
	if right {
		m.Right++
		stat = learn.KeyStat{Right: 1}
		if millis, timed := m.delay(); timed {
			stat.Timed, stat.Millis = 1, millis
		}
		m.LastKey = m.Active
	} else {
		m.Wrong++
		m.LastKey = -1
	}
	if want != 0 {
		m.Burst.key(m.Active, want)
		m.Keys.Add(want, stat)
		m.Untaught.Add(want, stat)
	}
	m.stroke(right)
}

// rightKeys counts keys that have only now turned out to be right, so nothing is known of their timing.
func (m *meter) rightKeys(count int) {
	for range count {
		m.key(true, 0)
	}
}

// forgive counts the last keys as right after all.
func (m *meter) forgive(keys int) {
	keys = min(max(keys, 0), m.Wrong)
	m.Wrong, m.Right = m.Wrong-keys, m.Right+keys
	for second := len(m.Raw) - 1; second >= 0 && keys > 0; second-- {
		moved := min(max(m.Raw[second]-m.Clean[second], 0), keys)
		m.Clean[second], keys = m.Clean[second]+moved, keys-moved
	}
}

// separator counts one Space or Enter after each word towards speed, also after a word that cleared by itself.
func (m *meter) separator() {
	if m.Gap == gapOpen {
		m.Gap = gapTyped
		m.stroke(true)
	}
}

func (m *meter) stroke(right bool) {
	second := min(m.Active/game.TicksPerSecond, maxSeconds)
	for len(m.Raw) <= second {
		m.Raw, m.Clean = append(m.Raw, 0), append(m.Clean, 0)
	}
	m.Raw[second]++
	if right {
		m.Clean[second]++
	}
}

// word counts a correct word, and the separator before it.
func (m *meter) word(chars int) {
	m.Chars = m.charsWith(chars)
	m.Gap = gapOpen
}

func (m *meter) charsWith(more int) int {
	if m.Gap == gapTyped && more > 0 {
		more++
	}
	return m.Chars + more
}

func (m *meter) wpm(chars int) float64 {
	if m.Active == 0 {
		return 0
	}
	return float64(chars) / charsInWord * 60 * game.TicksPerSecond / float64(m.Active)
}

func (m *meter) accuracy() float64 {
	if m.Right+m.Wrong == 0 {
		return 0
	}
	return 100 * float64(m.Right) / float64(m.Right+m.Wrong)
}

// perSecond returns the counts of the whole seconds played.
func (m *meter) perSecond(counts []int) []int {
	whole := make([]int, min(m.Active/game.TicksPerSecond, maxSeconds))
	copy(whole, counts)
	return whole
}

// consistency is 100 less the coefficient of variation of the keys in each second, in percent.
func (m *meter) consistency() float64 {
	if len(m.Raw) == 0 {
		return 0
	}
	var sum, squares float64
	seconds := m.perSecond(m.Raw)
	for _, keys := range seconds {
		sum += float64(keys)
		squares += float64(keys) * float64(keys)
	}
	if sum == 0 {
		return 100
	}
	return 100 * max(1-math.Sqrt(max(squares*float64(len(seconds))-sum*sum, 0))/sum, 0)
}

func (m *meter) figures() game.Typing {
	raw := 0
	for _, keys := range m.Raw {
		raw += keys
	}
	speeds, errors := m.perSecond(m.Clean), m.perSecond(m.Raw)
	for i := range speeds {
		errors[i] -= speeds[i]
		speeds[i] *= 60 / charsInWord
	}
	return game.Typing{WPM: m.wpm(m.Chars), RawWPM: m.wpm(raw), Accuracy: m.accuracy(), Consistency: m.consistency(),
		Speeds: speeds, Errors: errors, Keys: m.Keys, Pasted: m.Burst.pasted(m.Active)}
}

func (m *meter) valid() bool {
	return game.Counts(m.Active, m.Right, m.Wrong, m.Chars) && game.Within(m.LastKey, -1, m.Active) &&
		m.Gap >= gapNone && m.Gap <= gapTyped && len(m.Raw) == len(m.Clean) && len(m.Raw) <= maxSeconds+1 &&
		!slices.ContainsFunc(slices.Concat(m.Raw, m.Clean), func(keys int) bool { return !game.Within(keys, 0, 1e7) }) &&
		m.Keys != nil && m.Untaught != nil && m.Keys.Valid() && m.Untaught.Valid() && m.Burst.valid(m.Active) && m.Recorder.valid()
}
