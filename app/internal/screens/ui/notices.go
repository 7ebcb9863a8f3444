package ui

import "puyo64/textfile"

// Notify shows a message for a while. It arms no timer, so a still screen keeps it until a key.
func (s *Shell) Notify(text string) {
	s.notice = textfile.Printable(text)
	s.noticeUntil = s.now + noticeTime
	s.refused = false
	s.dirty = true
}

// Refuse says why something cannot be done as things stand. Call EndRefusal when they change.
func (s *Shell) Refuse(text string) {
	s.Notify(text)
	s.refused = true
}

// EndRefusal takes away a refusal that may no longer be true, and leaves any other notice.
func (s *Shell) EndRefusal() {
	if s.refused {
		s.Notify("")
	}
}

// endEarlierRefusal keeps a refusal from following the player to another screen, whose title it would hide on a phone.
// One that was made just now stays, since it may say why the screen changes.
func (s *Shell) endEarlierRefusal() {
	if s.noticeUntil < s.now+noticeTime {
		s.EndRefusal()
	}
}

// NotifyError shows an error in the player's language.
func (s *Shell) NotifyError(err error) { s.Notify(s.Explain(err)) }

func (s *Shell) showNextNotice() {
	if s.notice != "" && s.now < s.noticeUntil {
		return
	}
	notice, waiting := s.Library.Store.NextNotice()
	if waiting || s.notice != "" {
		s.Notify(s.Word(notice))
	}
}
