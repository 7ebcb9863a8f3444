package paint

import (
	"image"
	"slices"
	"time"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// play draws boards with their panels. Text that has no room above or below a board joins
// the panels beside it.
func (p *Painter) play(s *view.Screen, area image.Rectangle) (fits bool) {
	seats := findSeats(s.Boards, area)
	if seats == nil {
		return len(s.Boards) == 0
	}
	if s.Dialog == nil {
		p.seating = seating{seats, s.Cut, p.Size}
	}
	p.placeDialogAmong(s.Dialog, seats, area)
	for i := range seats {
		p.board(&seats[i])
		p.title(s, &seats[i])
		p.fillColumns(&seats[i])
	}
	noticed := p.playFooter(s, seats, area)
	for i := range seats {
		if p.words(&seats[i]); !noticed && i == len(seats)-1 { // last, so that nothing moves for it
			p.addToShortest(&seats[i], p.centred(s.Notice, p.noticeInk()))
		}
		p.drawColumns(&seats[i])
	}
	return true
}

// seating is where the last picture had its boards, if nothing lay over them.
type seating struct {
	seats []seat
	cut   int
	size  image.Point
}

// DrawBoards brings only the boards of the last picture up to date, which is quicker than
// [Painter.Draw]. It reports false, and draws nothing, if the screen has changed too much.
func (p *Painter) DrawBoards(s *view.Screen, now time.Duration) bool {
	last := &p.seating
	if last.seats == nil || last.cut != s.Cut || last.size != p.Size || s.Dialog != nil {
		return false
	}
	p.now = now
	for i := range last.seats {
		at := &last.seats[i]
		at.board = &s.Boards[i]
		p.Fill(at.frame, p.Page)
		p.board(at)
	}
	return true
}

// findSeats puts two boards side by side or, failing that, one above the other.
func findSeats(boards []view.Board, area image.Rectangle) []seat {
	if len(boards) == 0 {
		return nil
	}
	splits := [][]image.Rectangle{{area}}
	if len(boards) > 1 {
		half := area.Size().Div(2)
		left, top := canvas.Box(area.Min.X, area.Min.Y, half.X, area.Dy()), canvas.Box(area.Min.X, area.Min.Y, area.Dx(), half.Y)
		splits = [][]image.Rectangle{{left, left.Add(image.Pt(half.X, 0))}, {top, top.Add(image.Pt(0, half.Y))}}
	}
	for _, split := range splits {
		seats, fits := make([]seat, len(split)), true
		for i, share := range split {
			seats[i] = seat{board: &boards[i], player: i}
			fits = fits && seats[i].find(share, len(split) > 1)
		}
		if fits {
			return seats
		}
	}
	return nil
}

func (p *Painter) fillColumns(at *seat) {
	if !at.columns[0].padded() {
		at.spacing = snug
	}
	sides := [][]view.Panel{at.board.Left, at.board.Right}
	if len(at.columns) == 1 {
		sides = [][]view.Panel{slices.Concat(at.board.Right, at.board.Left)}
	}
	for i, panels := range sides {
		for j := range panels {
			p.add(&at.columns[i], p.panel(&panels[j], at))
		}
	}
}

// playFooter draws the key hints and the notice across the screen, leaving a row for captions.
// It reports whether the notice had room.
func (p *Painter) playFooter(s *view.Screen, seats []seat, area image.Rectangle) (noticed bool) {
	last := &seats[len(seats)-1]
	band := image.Rect(area.Min.X, last.below.Min.Y, area.Max.X, min(area.Max.Y, last.below.Min.Y+2*textRows+1))
	takeTop(&band, 1)
	if hints := p.joined(s.Keys); band.Empty() || !p.atBottom(&band, p.keyRows(hints)) {
		p.addToShortest(last, p.keyTable(hints))
	}
	noticed = p.atBottom(&band, p.centred(s.Notice, p.noticeInk()))
	for i := range seats {
		seats[i].below.Max.Y = min(seats[i].below.Max.Y, band.Max.Y)
	}
	return noticed
}
