package scene

import "sync"

// mailbox carries work from any goroutine to the loop, and never blocks the sender.
type mailbox struct {
	// ready holds the function that empties the mailbox, whenever there is something in it.
	ready chan func()
	mutex sync.Mutex
	work  []func()
}

func newMailbox() *mailbox { return &mailbox{ready: make(chan func(), 1)} }

func (m *mailbox) post(work func()) {
	m.mutex.Lock()
	m.work = append(m.work, work)
	m.mutex.Unlock()
	select {
	case m.ready <- m.empty:
	default:
	}
}

func (m *mailbox) empty() {
	m.mutex.Lock()
	waiting := m.work
	m.work = nil
	m.mutex.Unlock()
	for _, work := range waiting {
		work()
	}
}
