package store

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"sync"

	"typelane/persist"
	"typelane/persist/history"
)

const (
	journalVersion = 1
	journalPrefix  = "room-"
)

// journalFile is the format of room-ID.json: the results of a room that are not in the history yet.
type journalFile struct {
	Version int       `json:"version"`
	Results []*Result `json:"results"`
}

// holdJournal takes the lock that marks a journal as in use.
func holdJournal(path string) (release func(), err error) { return persist.Hold(path + ".lock") }

// Journal keeps the games of a room on disk until they are in the history, so that a killed host loses none. A result is
// written to the journal before the history, so a later launch can only ever repeat the write that a kill cut short.
//
// The journal has a writer of its own, since the store's queue may be waiting for a lock. Its methods are for any goroutine.
// They never read a game, which only tells one result from another.
type Journal struct {
	store *Store

	mutex sync.Mutex
	idle  *sync.Cond
	games []*journalGame
	// changed tells that the file is out of date, writing that the writer runs, and failing that its last write failed.
	changed, writing, failing bool

	// Only the writer uses these. path is empty while there is no file.
	path    string
	release func()
}

type journalGame struct {
	game   State
	result *Result
	stage  journalStage
}

// journalStage is how far a game has come on its way to the history.
type journalStage int

const (
	stagePlaying journalStage = iota
	stageEnded
	stageQueued
	// stageSubmitted is in the history, or else among the store's pending changes.
	stageSubmitted
)

// NewJournal returns an empty journal, which has no file yet.
func (s *Store) NewJournal() *Journal {
	j := &Journal{store: s}
	j.idle = sync.NewCond(&j.mutex)
	return j
}

// Checkpoint keeps the result that a game would have now, in the background. If the host is killed, that result is recorded.
func (j *Journal) Checkpoint(game State, result *Result) { j.put(game, result, stagePlaying) }

// Record adds the result of a game that has ended to the history, in the background.
func (j *Journal) Record(game State, result *Result) { j.put(game, result, stageEnded) }

func (j *Journal) put(game State, result *Result, stage journalStage) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	at := slices.IndexFunc(j.games, func(g *journalGame) bool { return g.game == game })
	switch {
	case at < 0:
		result.ID = newID()
	case stage == stagePlaying && !j.failing && sameAnswers(j.games[at].result, result):
		return
	default:
		result.ID = j.games[at].result.ID
		j.games = slices.Delete(j.games, at, at+1) // The history lists games in the order in which they ended.
	}
	j.games = append(j.games, &journalGame{game, result, stage})
	j.touch()
}

func sameAnswers(a, b *Result) bool {
	return slices.EqualFunc(a.Answers, b.Answers, func(a, b history.Answer) bool {
		a.Time = b.Time
		return a == b
	})
}

// touch has the file written again. The mutex must be held.
func (j *Journal) touch() {
	j.changed = true
	if !j.writing {
		j.writing = true
		go j.keepWriting()
	}
}

func (j *Journal) keepWriting() {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	for j.changed {
		j.changed = false
		j.games = slices.DeleteFunc(j.games, func(g *journalGame) bool {
			return g.stage == stageSubmitted && !j.store.awaitsResult(g.result.ID)
		})
		var results []*Result
		var ended []*journalGame
		for _, g := range j.games {
			results = append(results, g.result)
			if g.stage == stageEnded {
				g.stage, ended = stageQueued, append(ended, g)
			}
		}
		reported := j.failing
		j.mutex.Unlock()
		err := j.write(results)
		if !reported {
			j.store.ReportFailure("the games of the room", err)
		}
		for _, g := range ended {
			j.store.Later(func() { j.submit(g) })
		}
		j.mutex.Lock()
		j.failing = err != nil
	}
	j.writing = false
	j.idle.Broadcast()
}

// submit is a job of the store's.
func (j *Journal) submit(g *journalGame) {
	defer func() { // A panic must not leave Wait waiting.
		j.mutex.Lock()
		defer j.mutex.Unlock()
		g.stage = stageSubmitted
		j.touch()
	}()
	j.store.SubmitNow(g.result)
}

// write replaces the file, or deletes it if there is nothing to keep. The lock is held for as long as the file is there.
func (j *Journal) write(results []*Result) (err error) {
	switch {
	case len(results) == 0 && j.path == "":
		return nil
	case len(results) == 0:
		if err := persist.Remove(j.path); err != nil && !persist.IsMissing(err) {
			return err
		}
		j.letGo()
		return nil
	case j.store.Dirs.State == "":
		return persist.ErrNoHome
	case j.path == "":
		path := filepath.Join(j.store.Dirs.State, journalPrefix+newID()+".json")
		if j.release, err = holdJournal(path); err != nil {
			return err
		}
		j.path = path
	}
	data, err := json.Marshal(journalFile{journalVersion, results})
	if err != nil {
		return err
	}
	return persist.Create(j.path, data)
}

func (j *Journal) letGo() {
	if j.path != "" {
		j.release()
		j.path = ""
	}
}

// Wait returns when every checkpoint is on disk and every ended game is in the history, or the player has been told why not.
func (j *Journal) Wait() {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	for j.writing || slices.ContainsFunc(j.games, func(g *journalGame) bool { return g.stage == stageQueued }) {
		j.idle.Wait()
	}
}

// Close waits, and leaves whatever could not be recorded to the next launch. Nothing may use the journal afterwards.
func (j *Journal) Close() {
	j.mutex.Lock()
	j.touch() // The store may have caught up with a write that had failed.
	j.mutex.Unlock()
	j.Wait()
	j.letGo()
}
