package paint

import (
	"image"
	"strings"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

const (
	narrowDialog = 26
	wideDialog   = 64
	dialogBorder = 4 // columns for the frame and a margin, on both sides together
)

var moodHues = map[view.Mood]view.Hue{
	view.Calm:       view.Blue,
	view.Glad:       view.Green,
	view.Triumphant: view.Gold,
	view.Sad:        view.Red,
}

// placeDialogAmongBoards keeps a dialog off the panels and, if it tells of an ending, off what decided
// that: it goes to the top of a well, and beside a map.
func (p *Painter) placeDialogAmongBoards(s *view.Screen, area image.Rectangle) {
	if s.Dialog == nil {
		return
	}
	board := p.layouts[0].board
	over := p.layouts[0].frame.Union(p.layouts[len(p.layouts)-1].frame)
	besideMap := image.Rect(area.Min.X+1, over.Min.Y, max(over.Min.X-2, area.Min.X+1), over.Max.Y)
	isEnding := s.Dialog.Mood != view.Calm
	if isEnding && board.Frame == view.Map && len(board.Left) == 0 && besideMap.Dx() >= narrowDialog {
		over = besideMap
		over.Min.X = max(over.Min.X, over.Max.X-2*wideColumn)
	}
	p.placeDialog(s, over, area)
	if isEnding && board.Frame == view.Well && p.dialogArea.Min.Y > over.Min.Y {
		p.dialogArea = p.dialogArea.Sub(image.Pt(0, p.dialogArea.Min.Y-over.Min.Y))
	}
}

// placeDialog centres the dialog on a rectangle, and makes it wider than that only if it must.
func (p *Painter) placeDialog(s *view.Screen, over, area image.Rectangle) {
	if s.Dialog == nil {
		return
	}
	size := p.dialogSize(s, min(over.Dx(), wideDialog))
	if size.Y > area.Dy() || s.Field != nil {
		size = p.dialogSize(s, min(area.Dx(), wideDialog))
	}
	if size.Y > area.Dy() {
		size = p.dialogSize(s, area.Dx())
	}
	if s.Dialog.Code != nil {
		area = p.Clip // a code needs every row that it can get
		size = p.sizeWithCode(s, size)
	}
	size.Y = min(size.Y, area.Dy())
	y := clamp(canvas.Centered(size, over).Min.Y, area.Min.Y, area.Max.Y-size.Y)
	p.dialogArea = canvas.Box(alignedWith(over, area, size.X).Min.X, y, size.X, size.Y)
}

func (p *Painter) dialogSize(s *view.Screen, maxWidth int) image.Point {
	d := s.Dialog
	width := p.Width(d.Title)
	for _, line := range d.Lines {
		width = max(width, p.Width(line))
	}
	for _, row := range p.breakHints(view.Grouped(d.Keys), maxWidth, wideGap) {
		width = max(width, row.width)
	}
	width += dialogBorder + 2
	if width > maxWidth-8 || s.Field != nil { // a sliver of board at each side would only be clutter
		width = maxWidth
	}
	width = max(width, narrowDialog)
	return image.Pt(width, p.dialogHeight(s, width-dialogBorder))
}

// dialogHeight includes the frame, and a blank row above and below the message.
func (p *Painter) dialogHeight(s *view.Screen, textWidth int) int {
	return 4 + p.measure(p.message(s), textWidth) + p.measure(p.keyHints(s.Dialog.Keys), textWidth)
}

// sizeWithCode puts the code beside the text, as a terminal has more columns to spare than rows.
// If it does not fit whole, it returns the size without it.
func (p *Painter) sizeWithCode(s *view.Screen, without image.Point) image.Point {
	code := p.codeSize(s.Dialog.Code)
	width := min(without.X+code.X+1, p.Size.X)
	textWidth := width - code.X - 1 - dialogBorder
	if textWidth < narrowDialog-dialogBorder || code.Y+2 > p.Size.Y || p.dialogHeight(s, textWidth) > p.Size.Y {
		return without
	}
	p.dialogCode = code
	return image.Pt(width, max(code.Y+2, p.dialogHeight(s, textWidth)))
}

// message is all of a dialog but its answers and its code.
func (p *Painter) message(s *view.Screen) block {
	d := s.Dialog
	return func(r image.Rectangle) int {
		rows := p.writeCentered(rowsOf(r, 0, maxTextRows), d.Title, canvas.Bold(p.Ink(moodHues[d.Mood])))
		if d.Stars.Of > 0 {
			p.Center(rowOf(r, rows), stars(d.Stars, " "), canvas.Bold(p.Ink(view.Gold)))
			rows++
		}
		if len(d.Lines) > 0 {
			rows++
		}
		for _, line := range d.Lines {
			written := p.writeCentered(rowsOf(r, rows, maxTextRows), line, canvas.Plain(p.Strong))
			rows += max(written, 1)
		}
		if s.Field != nil {
			p.drawField(rowOf(r, rows+1), s.Field)
			rows += 2
		}
		return rows
	}
}

func stars(s view.Stars, between string) string {
	earned := clamp(s.Earned, 0, s.Of)
	return strings.TrimSpace(strings.Repeat("★"+between, earned) + strings.Repeat("☆"+between, s.Of-earned))
}

// drawDialog draws the dialog where it was placed. If that is too low for all of it, the answers come first.
func (p *Painter) drawDialog(s *view.Screen) {
	box := p.dialogArea
	p.buttons = nil // those behind it
	p.Fill(box, p.Card)
	p.Frame(box, canvas.Round, canvas.Plain(p.Ink(moodHues[s.Dialog.Mood])))
	inside := narrowed(box.Inset(1), box.Dx()-dialogBorder)
	if p.dialogCode.X > 0 {
		code := shortened(canvas.Box(inside.Min.X, inside.Min.Y, p.dialogCode.X, inside.Dy()), p.dialogCode.Y)
		p.drawCode(code, s.Dialog.Code)
		inside.Min.X = code.Max.X + 1
	}
	keys := p.keyHints(s.Dialog.Keys)
	keys(takeBottom(&inside, p.measure(keys, inside.Dx())))
	message := p.message(s)
	inside = shortened(inside, p.measure(message, inside.Dx()))
	p.Within(inside, func() { message(inside) })
}
