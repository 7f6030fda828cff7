package player

import (
	"typelane/board/game"
	"typelane/persist/history"
	"typelane/wordfiles"
)

// Preview is what Ready? tells of how a wordfile was read.
type Preview struct {
	// List is the wordfile's name.
	List string
	// Sample is a card of the game, if there is a game.
	Sample Card
	// Part names the lessons or entries that are played, unless all are.
	Part string
	// Doubt is a guess that the player has yet to see, and Ask tells that Columns should open by itself for it.
	Doubt   *wordfiles.Note
	Ask     bool
	Secrecy Secrecy
}

// addPreview runs in the background.
func (d *Dealer) addPreview(dealt *Dealt, o order) {
	if dealt.Err == nil && dealt.Game.Spec().Format == game.Quiz {
		dealt.StoredOptions = o.config.StoredForQuiz(dealt.Game.Mode())
	}
	dealt.Preview = d.preview(*dealt, o)
}

func (d *Dealer) preview(dealt Dealt, o order) *Preview {
	loaded := dealt.loaded
	if loaded.name == "" {
		return nil
	}
	p := &Preview{List: loaded.name, Part: game.PartTraits(loaded.reading.options()).Variant()}
	if dealt.Err != nil {
		p.Secrecy = o.secrecy().For(loaded.name)
		return p
	}
	sample, first, _ := dealt.Game.Sample()
	reading := loaded.list.Reading
	if !sample.Copied() || len(loaded.list.Notes)+len(reading.Doubts) > 0 { // This spares most launches a look at the saves.
		p.Secrecy = o.secrecy().For(loaded.name)
	}
	p.Sample = p.Secrecy.card(sample, dealt.Game.Spec())
	if first && len(p.Sample.Answers) > 0 {
		p.Sample.Answers = []string{Covered}
	}
	if len(reading.Doubts) > 0 && !loaded.reading.remembered && !d.records.hasPlayed(o.config.Player, loaded.name) {
		p.Doubt = &reading.Doubts[0]
		p.Ask = !p.Secrecy.Hides() && !d.library.wordsInMemory.has(dealt.Wordfile)
	}
	return p
}

// hasPlayed reports whether a wordfile is in a player's history, in either direction and on any track.
func (r *Records) hasPlayed(player, wordfile string) (played bool) {
	r.store.Wait()                                                            // The last result may still be on its way to the disk.
	_, _ = history.Scan(r.store.Dirs.History(), func(record history.Record) { // Statistics tells of any damage.
		played = played || record.Player == player && SpecOf(record).List == wordfile
	})
	return played
}
