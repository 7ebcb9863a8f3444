package scene

import (
	"slices"

	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

const (
	fingertip = 46 // the least size of a button for fingers
	thumb     = 58 // the size of one that is used without looking

	padWidth, padHeight = 3*thumb + 2*gap, 2*thumb + gap
	rareHeight          = 38
)

var arrows = map[string]art.Icon{"↑": art.ArrowUp, "←": art.ArrowLeft, "↓": art.ArrowDown, "→": art.ArrowRight}

func isArrow(hint view.KeyHint) bool { _, ok := arrows[hint.Keys]; return ok }
func isBack(hint view.KeyHint) bool  { return hint.Press == string(engine.KeyEsc) }
func isPause(hint view.KeyHint) bool {
	return hint.Label == "pause" && hint.Press != string(engine.KeySpace)
}

func pick(hints []view.KeyHint, wanted func(view.KeyHint) bool) []view.KeyHint {
	return slices.DeleteFunc(slices.Clone(hints), func(h view.KeyHint) bool { return h.Press == "" || !wanted(h) })
}

// cornerButtons puts going back and pausing at the ends of a bar, far from the thumbs.
func (s *Scene) cornerButtons(bar *rect, hints []view.KeyHint) {
	corner := func(r rect, icon art.Icon, wanted func(view.KeyHint) bool) {
		if i := slices.IndexFunc(hints, wanted); i >= 0 {
			r.H = fingertip - 4
			s.offerKey(r.Inset(-4, -4), hints[i], false)
			face, ink := s.button(r, radius, hints[i], false)
			s.Symbol(icon, face, 20, ink)
		}
	}
	corner(bar.CutLeft(fingertip), art.ChevronLeft, isBack)
	corner(bar.CutRight(fingertip), art.Pause, isPause)
	*bar = bar.Inset(gap, 0)
}

// touchControls takes room from the page for a direction pad under one thumb and the other
// controls under the other.
func (s *Scene) touchControls(page *rect, hints []view.KeyHint) {
	steers := func(h view.KeyHint) bool {
		return isArrow(h) && (h.Keys != "↑" || sharesLabel(h, pick(hints, isArrow)))
	}
	pad, actions := pick(hints, steers), pick(hints, func(h view.KeyHint) bool { return !steers(h) })
	var rare []view.KeyHint
	if len(actions) > 4 { // a game lists first what is used most
		actions, rare = actions[:2], actions[2:]
	}
	if s.portrait() {
		s.controlsBelow(page, pad, actions, rare)
	} else {
		s.controlsBeside(page, pad, actions, rare)
	}
}

func (s *Scene) controlsBelow(page *rect, pad, actions, rare []view.KeyHint) {
	strip := page.CutBottom(padHeight)
	page.CutBottom(gap)
	if len(rare) > 0 {
		rows := (len(rare) + 5) / 6
		s.actionButtons(page.CutBottom(float64(rows)*(rareHeight+gap)-gap), rare, rows)
		page.CutBottom(gap)
	}
	if len(actions) == 0 {
		s.directionPad(strip.Centered(padWidth*1.3, strip.H), pad)
		return
	}
	if len(pad) > 0 {
		s.directionPad(strip.CutLeft(min(padWidth, strip.W/2)), pad)
		strip.CutLeft(margin)
	}
	s.actionButtons(strip, actions, min(len(actions), 2))
}

func (s *Scene) controlsBeside(page *rect, pad, actions, rare []view.KeyHint) {
	width := min(padWidth, page.W/4.4)
	left := page.CutLeft(width)
	if len(actions) == 0 {
		width = fingertip // for the corner's button
	}
	right := page.CutRight(width)
	*page = page.Inset(gap, 0)
	s.directionPad(left.CutBottom(padHeight), pad)
	s.actionButtons(right.CutBottom(padHeight), actions, min(len(actions), 2))
	right.CutTop(fingertip + gap)
	right.CutBottom(margin)
	rows := (len(rare) + 1) / 2
	s.actionButtons(right.CutBottom(float64(rows)*(rareHeight+gap)-gap), rare, rows)
}

func sharesLabel(hint view.KeyHint, hints []view.KeyHint) bool {
	return slices.ContainsFunc(hints, func(h view.KeyHint) bool { return h != hint && h.Label == hint.Label })
}

// directionPad is a cross if it has an up. Otherwise left and right lie over a wide down.
func (s *Scene) directionPad(r rect, hints []view.KeyHint) {
	places := map[string]rect{
		"←": r.Cell(0, 3, 1, gap), "↑": r.Cell(1, 3, 2, gap), "↓": r.Cell(4, 3, 2, gap), "→": r.Cell(2, 3, 1, gap),
	}
	if !slices.ContainsFunc(hints, func(h view.KeyHint) bool { return h.Keys == "↑" }) {
		places["↓"] = r.CutBottom(fingertip)
		r.CutBottom(gap)
		places["←"], places["→"] = r.Cell(0, 2, 1, gap), r.Cell(1, 2, 1, gap)
	}
	named := len(hints) == len(arrows) && hints[0].Label != hints[len(hints)-1].Label
	for _, hint := range hints {
		face, ink := s.control(places[hint.Keys], hint)
		if named {
			face = face.Centered(face.W, fingertip)
			s.Label(face.CutBottom(18).Inset(2, 0), hint.Label, style{Size: 13, Color: ink, Align: canvas.Center})
		}
		s.Symbol(arrows[hint.Keys], face, 26, ink)
	}
}

// actionButtons gives the first rows the fewer, and so the larger, buttons.
func (s *Scene) actionButtons(r rect, hints []view.KeyHint, rows int) {
	for row := range rows {
		line, inRow := r.Cell(row, 1, rows, gap), hints[row*len(hints)/rows:(row+1)*len(hints)/rows]
		for i, hint := range inRow {
			face, ink := s.control(line.Cell(i, len(inRow), 1, gap), hint)
			if sharesLabel(hint, hints) {
				hint.Label += " " + hint.Keys
			}
			label := style{Size: clamp(min(face.W/5, face.H/2.6), 13, 20), Heavy: true, Color: ink, Align: canvas.Center}
			s.Label(face.Inset(3, 0), capitalized(hint.Label), label)
		}
	}
}

func (s *Scene) control(r rect, hint view.KeyHint) (rect, art.Color) {
	s.offerKey(r.Inset(-gap/2, -gap/2), hint, true)
	return s.button(r, radius+2, hint, false)
}

// pageKeys shows the controls of a page that is not a game. Fingers work a menu directly,
// so there they are offered only the keys that do something else.
func (s *Scene) pageKeys(page *rect, screen *view.Screen) {
	if !s.options.Touch {
		least := 1
		if screen.Layout == view.Home { // its keys change with the selection, and the menu must not move
			least += int(800 / page.W)
		}
		s.keyStrip(page, screen.Keys, least)
		return
	}
	hints := pick(screen.Keys, func(h view.KeyHint) bool {
		return !isBack(h) && (screen.Layout == view.Lesson || !isArrow(h) && h.Press != string(engine.KeyEnter))
	})
	if len(hints) == 0 {
		return
	}
	strip := page.CutBottom(fingertip).Centered(min(page.W, float64(len(hints))*180), fingertip)
	page.CutBottom(gap)
	for i, hint := range hints {
		s.answer(strip.Cell(i, len(hints), 1, gap), hint, false)
	}
}
