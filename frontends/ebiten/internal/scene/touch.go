package scene

import (
	"slices"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

const (
	leastButton = 44 // in the system's own units, however small the window
	fingertip   = 46 // the usual size of a button for fingers
	thumb       = 58 // the size of one that is used without looking
	padWidth    = 3*thumb + 2*gap
	toolGap     = 5
	toolSize    = 13 // of the least print on one
	// barTools is how many tools have room beside the title of a tall page, and barToolWidth is the width of each.
	barTools, barToolWidth = 2, 56
	// coachTicks is how long the gestures are explained, in the first game that has them.
	coachTicks = 420
)

var arrows = map[view.KeyRole]art.Icon{
	view.LeftKey: art.ArrowLeft, view.RightKey: art.ArrowRight, view.UpKey: art.ArrowUp, view.DownKey: art.ArrowDown,
}

// IsDirection reports whether a control moves something one of the four ways.
func IsDirection(hint view.KeyHint) bool {
	_, ok := arrows[hint.Role]
	return ok
}

func hasRole(roles ...view.KeyRole) func(view.KeyHint) bool {
	return func(hint view.KeyHint) bool { return slices.Contains(roles, hint.Role) }
}

// pick returns the wanted hints that are buttons.
func pick(hints []view.KeyHint, wanted func(view.KeyHint) bool) []view.KeyHint {
	return slices.DeleteFunc(slices.Clone(hints), func(h view.KeyHint) bool { return h.Press == "" || !wanted(h) })
}

// controls are a game's buttons by where they go. Each kind has its place, whatever else a game has.
type controls struct {
	pad     []view.KeyHint   // the directions, under the left thumb
	actions [][]view.KeyHint // rows under the right thumb
	tools   []view.KeyHint   // far from both: what is costly, and what there is no room for
}

func controlsOf(screen *view.Screen) controls {
	hints := pick(screen.Keys, func(h view.KeyHint) bool { return h.Board == 0 && !h.Seldom })
	turns := pick(hints, hasRole(view.TurnBackKey, view.TurnKey))
	drops := pick(hints, hasRole(view.DropKey))
	others := pick(hints, hasRole(view.OtherKey, view.ConfirmKey))
	c := controls{pad: pick(hints, IsDirection), tools: pick(hints, hasRole(view.CostlyKey))}
	switch {
	case HandlingOf(screen) == Painting:
		return controls{tools: slices.Concat(turns, others, c.tools)}
	case len(turns)+len(drops) == 0:
		near := min(len(others), 4)
		half := (near + 1) / 2
		c.actions = [][]view.KeyHint{others[:half], others[half:near]}
		others = others[near:]
	case len(others) == 1 && slices.ContainsFunc(c.pad, hasRole(view.DownKey)): // against a clock, as holding a piece is
		c.actions = [][]view.KeyHint{slices.Concat(turns, others), drops}
		others = nil
	default:
		c.actions = [][]view.KeyHint{turns, drops}
	}
	c.actions = slices.DeleteFunc(c.actions, func(row []view.KeyHint) bool { return len(row) == 0 })
	c.tools = slices.Concat(others, c.tools)
	return c
}

// cornerButtons puts going back and pausing at the ends of a bar, far from the thumbs.
func (s *Scene) cornerButtons(bar *rect, hints []view.KeyHint) {
	s.cornerButton(bar.CutLeft(s.finger), art.ChevronLeft, backButtons(hints))
	s.cornerButton(bar.CutRight(s.finger), art.Pause, pick(hints, hasRole(view.PauseKey)))
	*bar = bar.Inset(gap, 0)
}

func backButtons(hints []view.KeyHint) []view.KeyHint {
	return pick(hints, func(h view.KeyHint) bool { return h.Role == view.BackKey && !h.Seldom })
}

func (s *Scene) cornerButton(r rect, icon art.Icon, hints []view.KeyHint) {
	if len(hints) == 0 {
		return
	}
	hint := hints[len(hints)-1]
	r.H = s.finger
	s.offerKey(r.Inset(-2, -2), hint, false)
	face, ink := s.button(r, radius, hint, false)
	s.Symbol(icon, face, 20, ink)
}

// padHeight leaves more of a short window to the board.
func (s *Scene) padHeight() float64 {
	if s.portrait() && s.window.H < 700 {
		return 2*s.finger + gap
	}
	return 2*max(thumb, s.finger) + gap
}

// controlsAbove takes the top of a tall page for the corners and the tools, and returns what is left there for the
// title. A few tools stand beside it, and more have rows of their own.
func (s *Scene) controlsAbove(page *rect, hints, tools []view.KeyHint) rect {
	bar := page.CutTop(s.finger)
	page.CutTop(gap - 2)
	s.cornerButtons(&bar, hints)
	if len(tools) > barTools {
		for _, row := range evenlyBroken(tools, page.W, s.toolsWidth) {
			line := page.CutTop(s.finger)
			s.toolRow(line.Centered(min(line.W, s.toolsWidth(row)+float64(len(row))*70), line.H), row)
			page.CutTop(gap)
		}
		return bar
	}
	if len(tools) > 0 && len(backButtons(hints)) == 0 { // the first takes the empty corner
		bar.CutLeft(-s.finger - gap)
		s.buttonRow(bar.CutLeft(max(barToolWidth, s.finger)), tools[:1])
		bar.CutLeft(gap)
		tools = tools[1:]
	}
	if len(tools) > 0 && len(pick(hints, hasRole(view.PauseKey))) == 0 { // the last takes the empty corner
		bar.CutRight(-s.finger - gap)
	}
	for i := range slices.Backward(tools) {
		s.buttonRow(bar.CutRight(max(barToolWidth, s.finger)), tools[i:i+1])
		bar.CutRight(gap)
	}
	return bar
}

// controlsBelow takes the foot of a tall page for the thumbs: one row if the buttons are few, so that the board has
// the rest.
func (s *Scene) controlsBelow(page *rect, c controls) {
	const mostInARow = 5
	actions := slices.Concat(c.actions...)
	count := len(c.pad) + len(actions)
	if count == 0 {
		return
	}
	if count <= mostInARow && !slices.ContainsFunc(c.pad, hasRole(view.UpKey)) {
		strip := page.CutBottom(max(thumb-4, s.finger))
		for i, hint := range c.pad {
			face, ink := s.control(strip.Cell(i, count, 1, gap), hint)
			s.Symbol(arrows[hint.Role], face, 26, ink)
		}
		for i := range actions {
			s.buttonRow(strip.Cell(len(c.pad)+i, count, 1, gap), actions[i:i+1])
		}
		page.CutBottom(gap / 2)
		return
	}
	strip := page.CutBottom(s.padHeight())
	page.CutBottom(gap)
	switch {
	case len(c.actions) == 0:
		s.directionPad(strip.Centered(padWidth*1.3, strip.H), c.pad)
	case len(c.pad) > 0:
		s.directionPad(strip.CutLeft(min(padWidth, strip.W/2)), c.pad)
		strip.CutLeft(margin)
	}
	s.buttonRows(strip, c.actions)
}

// toolsWidth returns the least room for buttons side by side.
func (s *Scene) toolsWidth(hints []view.KeyHint) float64 {
	width := float64(-toolGap)
	for _, hint := range hints {
		label := s.Width(capitalized(hint.Label), style{Size: toolSize, Heavy: true})
		width += clamp(label+gap, s.finger, 120) + toolGap
	}
	return width
}

// toolRow gives each button the room that its label needs, and an equal share of the rest.
func (s *Scene) toolRow(r rect, hints []view.KeyHint) {
	spare := (r.W - s.toolsWidth(hints)) / float64(len(hints))
	size := clamp(toolSize+spare/10, toolSize, 16)
	for i, hint := range hints {
		face, ink := s.control(r.CutLeft(s.toolsWidth(hints[i:i+1])+spare), hint)
		words := style{Size: size, Heavy: true, Color: ink, Align: canvas.Center}
		s.legend(face.Inset(3, 0), capitalized(hint.Label), words)
		r.CutLeft(toolGap)
	}
}

// controlsBeside takes the sides of a wide page, with the tools under the corners.
func (s *Scene) controlsBeside(page *rect, c controls) {
	abreast := func(buttons float64) float64 { return buttons*(max(thumb-4, s.finger)+gap) - gap }
	leftWidth, rightWidth := s.finger, s.finger // for the corners' buttons
	switch {
	case slices.ContainsFunc(c.pad, hasRole(view.UpKey)):
		leftWidth = abreast(3)
	case len(c.pad) > 0:
		leftWidth = abreast(2)
	}
	switch {
	case len(c.pad) == 0 && len(c.actions) > 0, len(c.tools) > 2, len(c.actions) > 0 && len(c.actions[0]) > 2:
		rightWidth = abreast(3)
	case len(c.actions)+len(c.tools) > 0:
		rightWidth = abreast(2)
	}
	left := page.CutLeft(leftWidth)
	right := page.CutRight(rightWidth)
	*page = page.Inset(gap, 0)
	if len(c.pad)+len(c.actions) > 0 {
		s.directionPad(left.CutBottom(s.padHeight()), c.pad)
		s.buttonRows(right.CutBottom(s.padHeight()), c.actions)
	}
	rows := evenRows(c.tools, 2)
	for _, side := range []rect{right, left} {
		side.CutTop(s.finger + margin)
		for len(rows) > 0 && side.H >= s.finger+gap {
			s.buttonRow(side.CutTop(s.finger), rows[0])
			side.CutTop(gap)
			rows = rows[1:]
		}
	}
}

// directionPad is a cross if it has an up. Otherwise left and right lie over a wide down.
func (s *Scene) directionPad(r rect, hints []view.KeyHint) {
	places := map[view.KeyRole]rect{
		view.LeftKey: r.Cell(0, 3, 1, gap), view.RightKey: r.Cell(2, 3, 1, gap),
		view.UpKey: r.Cell(1, 3, 2, gap), view.DownKey: r.Cell(4, 3, 2, gap),
	}
	if !slices.ContainsFunc(hints, hasRole(view.UpKey)) {
		if slices.ContainsFunc(hints, hasRole(view.DownKey)) {
			places[view.DownKey] = r.CutBottom(s.finger)
			r.CutBottom(gap)
		}
		places[view.LeftKey] = r.Cell(0, 2, 1, gap)
		places[view.RightKey] = r.Cell(1, 2, 1, gap)
	}
	named := len(hints) == len(arrows) && len(view.Groups(hints)) > 1 // the arrows do not all just move
	for _, hint := range hints {
		face, ink := s.control(places[hint.Role], hint)
		if named {
			face = face.Centered(face.W, min(face.H, fingertip))
			s.Label(face.CutBottom(18).Inset(2, 0), hint.Label, style{Size: 13, Color: ink, Align: canvas.Center})
		}
		s.Symbol(arrows[hint.Role], face, 26, ink)
	}
}

func (s *Scene) buttonRows(r rect, rows [][]view.KeyHint) {
	for i, row := range rows {
		s.buttonRow(r.Cell(i, 1, len(rows), gap), row)
	}
}

func (s *Scene) buttonRow(r rect, hints []view.KeyHint) {
	for i, hint := range hints {
		face, ink := s.control(r.Cell(i, len(hints), 1, gap), hint)
		words := style{Size: clamp(min(face.W/4.6, face.H/2.4), 13, 20), Heavy: true, Color: ink, Align: canvas.Center}
		s.legend(face.Inset(3, 0), capitalized(hint.Label), words)
	}
}

// control is a blank button of a game. A costly one acts only when the finger lifts on it.
func (s *Scene) control(r rect, hint view.KeyHint) (rect, art.Color) {
	s.offerKey(r.Inset(-gap/2, -gap/2), hint, hint.Role != view.CostlyKey)
	return s.button(r, radius+2, hint, false)
}

// pageHints returns the controls of a page that is not a game. Fingers work a menu directly,
// so there they are offered only the keys that do something else.
func (s *Scene) pageHints(screen *view.Screen) []view.KeyHint {
	return pick(screen.Keys, func(h view.KeyHint) bool {
		switch {
		case h.Role == view.BackKey:
			return false
		case len(screen.Menu.Items) == 0:
			return true
		case h.Role == view.ConfirmKey:
			return s.previews(screen)
		}
		return !IsDirection(h)
	})
}

// pageButtons takes the foot of a page for its controls, unless they can join its menu's buttons.
func (s *Scene) pageButtons(page *rect, screen *view.Screen) {
	if len(listedItems(screen.Menu)) < len(screen.Menu.Items) {
		return
	}
	for _, row := range slices.Backward(evenRows(s.pageHints(screen), int(page.W/110))) {
		strip := page.CutBottom(s.finger).Centered(min(page.W, float64(len(row))*180), s.finger)
		page.CutBottom(gap)
		for i, hint := range row {
			s.answer(strip.Cell(i, len(row), 1, gap), hint, hint.Role == view.ConfirmKey)
		}
	}
}

// gestures says what fingers can do on a screen's boards, or nothing if they are not in use.
func (s *Scene) gestures(screen *view.Screen) string {
	if !s.options.Touch {
		return ""
	}
	switch HandlingOf(screen) {
	case Dropping:
		return screen.Language.Say("Drag to move. Tap the piece to turn it, or a column to drop it there.")
	case Steering:
		return screen.Language.Say("Swipe anywhere to move, or tap where to go.")
	}
	return ""
}

func hasGuide(board view.Board) bool { return board.Guide != "" }

// coaching returns the gestures until they have been on show for long enough. A board with a guide has enough to read.
func (s *Scene) coaching(screen *view.Screen) string {
	text := s.gestures(screen)
	shown := &s.coached[HandlingOf(screen)]
	if text == "" || screen.Dialog != nil || *shown > coachTicks || slices.ContainsFunc(screen.Boards, hasGuide) {
		return ""
	}
	*shown += s.ticks
	return text
}
