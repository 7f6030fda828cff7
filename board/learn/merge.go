package learn

import "typelane/persist/threeway"

// Merge merges two versions of what is known about a player, card by card and key by key.
func Merge(memories threeway.Versions[Memory]) Memory {
	return Memory{
		Keys:    threeway.Maps(threeway.Part(memories, func(m Memory) Keys { return m.Keys }), mergeKey),
		Topics:  threeway.Maps(threeway.Part(memories, func(m Memory) map[string]Topic { return m.Topics }), mergeTopic),
		Logbook: mergeLogbooks(threeway.Part(memories, func(m Memory) Logbook { return m.Logbook })),
	}
}

func mergeTopic(_ string, topics threeway.Versions[Topic]) Topic {
	merged := topics.Mine
	merged.Entries = max(topics.Mine.Entries, topics.Theirs.Entries)
	merged.Cards = threeway.Maps(threeway.Part(topics, func(t Topic) Cards { return t.Cards }), func(_ string, card threeway.Versions[Card]) Card {
		if card.Theirs.newerThan(card.Mine) {
			return card.Theirs
		}
		return card.Mine
	})
	return merged
}

// mergeKey adds the presses that the other version has counted since the base. With no base, both may count the same, so the
// figures that rest on more of them are taken. The same goes for figures that have been scaled down in the meantime.
func mergeKey(_ string, stats threeway.Versions[KeyStat]) KeyStat {
	base, mine, theirs := stats.Base, stats.Mine, stats.Theirs
	gain := theirs.Plus(KeyStat{-base.Right, -base.Wrong, -base.Timed, -base.Millis})
	switch {
	case base != KeyStat{} && min(gain.Right, gain.Wrong, gain.Timed, gain.Millis) >= 0:
		return mine.Plus(gain)
	case theirs.Right+theirs.Wrong > mine.Right+mine.Wrong:
		return theirs
	}
	return mine
}
