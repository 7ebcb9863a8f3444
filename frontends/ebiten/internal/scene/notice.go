package scene

import (
	"math"

	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

// noticeStyle is smaller where a notice would otherwise need many lines.
func (s *Scene) noticeStyle(page rect, text string) (words style, width float64) {
	words = style{Size: 14, Color: s.Theme.OnAccent, Align: canvas.Center}
	width = min(s.Width(text, words)+2, page.W-2*gap, 720)
	if len(s.Wrap(text, width, words, 3)) > 2 {
		words.Size = 12
	}
	return words, width
}

func (s *Scene) noticeHeight(page rect, text string) float64 {
	if text == "" {
		return 0
	}
	words, width := s.noticeStyle(page, text)
	return math.Ceil(s.Height(text, width, words, 6)) + gap
}

// notice hangs from the top of an area.
func (s *Scene) notice(page rect, text string) {
	if text == "" {
		return
	}
	words, width := s.noticeStyle(page, text)
	page.H = s.noticeHeight(page, text)
	s.Round(page.Centered(width+2*gap, page.H), radius, s.Theme.Accent)
	s.Above(canvas.Notice, func() { s.Paragraph(page.Centered(width, page.H-gap), text, words) })
}

// pageNotice hangs a screen's notice from the top of an area, and returns its height. A notice goes by itself, so the
// area must be one that holds nothing to press: a menu that moved would put another row under a finger.
func (s *Scene) pageNotice(area rect, screen *view.Screen) float64 {
	if screen.Dialog != nil { // the notice is drawn over its scrim
		return 0
	}
	s.notice(area, screen.Notice)
	return s.noticeHeight(area, screen.Notice)
}

// noticeStyleIn returns the largest print in which a notice fits a box, or false if none does.
func (s *Scene) noticeStyleIn(r rect, text string) (words style, fits bool) {
	for _, size := range []float64{14, 12, 11} {
		words = style{Size: size, Color: s.Theme.OnAccent, Align: canvas.Center}
		if s.Height(text, r.W-2*gap, words, 6) <= r.H-3 {
			return words, true
		}
	}
	return words, false
}

// noticeIn shows a game's notice in a box, unless it has been shown or does not fit, and reports whether it did.
// It takes the place of the title, the guide or the caption, so that it covers no words and moves no board.
func (s *Scene) noticeIn(r rect) bool {
	words, fits := s.noticeStyleIn(r, s.unsaid)
	if s.unsaid == "" || !fits {
		return false
	}
	width := min(s.Width(s.unsaid, words)+2, r.W-2*gap)
	r = r.Centered(width+2*gap, min(s.Height(s.unsaid, width, words, 6)+gap, r.H))
	s.Round(r, radius, s.Theme.Accent)
	s.Above(canvas.Notice, func() { s.Paragraph(r.Inset(gap, 0), s.unsaid, words) })
	s.unsaid = ""
	return true
}
