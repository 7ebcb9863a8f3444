package library_test

import (
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/internal/store"
	"puyo64/view"
)

var mixes = flag.String("mixes", "15", "how many random days of help, copies and imports to play")

// onePuzzle is solved by a drop at the second position with the operator first, and missed by most others.
const onePuzzle = "name: Two more\ngoal: make 64\npairs: 2+\n62 . . . .\n"

// A subject is a day, as YYYY-MM-DD, which everyone shares, or else puzzleSubject and the name of a pupil.
const puzzleSubject = "Two more, for "

func isPuzzle(subject string) bool { return strings.HasPrefix(subject, puzzleSubject) }

var pupils = []string{"Mina", "Jun"}

// household is two pupils with two computers, the first of which runs two copies of the game. It is the test's
// model: it knows only what they did and saw on the screen.
type household struct {
	t      *testing.T
	modes  []engine.Mode
	now    time.Time
	copies []*runningCopy
}

// computer is what must be true of one folder.
type computer struct {
	home     string
	help     map[string]time.Time // when help with each subject was first seen
	tried    map[string]bool      // the days on which a game that called itself the try was played
	finished map[string]string    // the subject of each game that ended, by its ID
}

type runningCopy struct {
	*screentest.Player
	*computer
	pupil string
}

func newHousehold(t *testing.T) *household {
	h := &household{t: t, now: time.Date(2030, 5, 17, 12, 0, 0, 0, time.UTC)}
	for _, mode := range catalog.Modes() {
		if mode.ID == "daily" || mode.ID == "puzzle" {
			mode.Par = nil
			h.modes = append(h.modes, mode)
		}
	}
	var computers [2]computer
	for i := range computers {
		computers[i] = computer{t.TempDir(), map[string]time.Time{}, map[string]bool{}, map[string]string{}}
		files := store.Open(computers[i].home)
		files.NamePupil(pupils[i], h.now) // so each is the first on one computer, and the second on the other
		files.ChoosePupil(pupils[1-i], h.now)
		_ = files.Flush()
	}
	for _, on := range []int{0, 0, 1} {
		c := &runningCopy{computer: &computers[on]}
		h.launch(c, app.Config{Mode: "daily"})
		h.copies = append(h.copies, c)
	}
	return h
}

// launch starts a copy afresh, as a reload does.
func (h *household) launch(c *runningCopy, config app.Config) {
	if c.Player != nil {
		c.Close()
	}
	c.pupil = store.Open(c.home).Pupil().Name
	config.Frontend = screentest.Window
	config.Modes = h.modes
	config.Home = c.home
	config.Now = func() time.Time { return h.now }
	c.Player = &screentest.Player{Driver: apptest.Start(h.t, config)}
	c.unpause()
}

func (c *runningCopy) unpause() {
	if c.DialogTitle() == "Paused" {
		c.Tap(engine.KeyEnter)
	}
}

func (c *runningCopy) isPlaying() bool {
	screen := c.Screen()
	return screen.Layout == view.Play && screen.Timeline == nil && screen.Dialog == nil
}

func (c *runningCopy) hasResult() bool {
	return c.Screen().Layout == view.Play && c.Screen().Timeline == nil && c.World().Progress().Status.Over()
}

func (c *runningCopy) subject() string {
	if c.Screen().Title == "Daily" {
		day, _ := time.Parse("2 January 2006", c.Board().Title)
		return day.Format(time.DateOnly)
	}
	return puzzleSubject + c.pupil
}

func subjectOf(e store.Entry, pupil string) string {
	if e.Mode != "daily" {
		return puzzleSubject + pupil
	}
	return time.Date(int(e.Seed/10000), time.Month(e.Seed/100%100), int(e.Seed%100), 0, 0, 0, 0, time.UTC).
		Format(time.DateOnly)
}

func (c *computer) sawHelp(subject string, at time.Time) {
	first, seen := c.help[subject]
	if !seen || at.Before(first) {
		c.help[subject] = at
	}
}

// records returns each pupil's history. It reads a copy, because choosing a pupil changes a store.
func (h *household) records(t *rapid.T, c *computer) map[string][]store.Entry {
	files := store.InMemory(h.modes...)
	_, err := files.Import(h.export(t, c))
	if err != nil {
		t.Fatal(err)
	}
	histories := map[string][]store.Entry{}
	for _, pupil := range pupils {
		files.ChoosePupil(pupil, h.now)
		histories[pupil] = files.Records().History
	}
	return histories
}

func (h *household) export(t *rapid.T, c *computer) []byte {
	data, err := store.Open(c.home, h.modes...).Export()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (h *household) changePupil(t *rapid.T, c *runningCopy) {
	c.pupil = rapid.SampledFrom(pupils).Draw(t, "pupil")
	c.ToMainMenu()
	c.Pick("Player")
	c.Pick(c.pupil)
}

// drop presses the keys of a move. If that ends the game, its record must say what its screen says.
func (h *household) drop(t *rapid.T, c *runningCopy, keys ...engine.Key) {
	if !c.isPlaying() {
		return
	}
	c.Tap(append(keys, engine.KeySpace)...)
	c.Wait(2 * time.Second)
	if !c.hasResult() {
		return
	}
	c.Flush()
	history := h.records(t, c.computer)[c.pupil]
	i := slices.IndexFunc(history, func(e store.Entry) bool { return e.Finished() && e.Date.Equal(h.now) })
	if i < 0 {
		t.Fatalf("no record of:\n%s", c.Text())
	}
	record, said := history[i], c.Screen().Subtitle
	c.finished[record.ID] = c.subject()
	if strings.Contains(said, "your one try") {
		c.tried[c.subject()] = true
	}
	if record.Practice != (said == "practice") || !record.Practice && record.Assisted != strings.Contains(said, "help") {
		t.Fatalf("the screen says %q, and the record %+v", said, record)
	}
}

func (h *household) finish(t *rapid.T, c *runningCopy) {
	for c.isPlaying() {
		if isPuzzle(c.subject()) {
			h.drop(t, c, engine.KeyUp, "2")
		} else {
			h.drop(t, c, "1")
		}
	}
}

func (h *household) hint(_ *rapid.T, c *runningCopy) {
	if !c.isPlaying() {
		return
	}
	before := c.Screen().Notice
	c.Tap("h")
	if c.DialogTitle() == "Take a hint?" {
		c.Tap(engine.KeyEnter)
	}
	for c.Screen().Notice == "Thinking…" {
		time.Sleep(time.Millisecond)
		c.Ticks(1)
	}
	notice := c.Screen().Notice
	if notice != before && notice != "" && !strings.Contains(notice, "another window") {
		c.sawHelp(c.subject(), h.now)
	}
}

func (h *household) undo(_ *rapid.T, c *runningCopy) {
	if c.hasResult() && isPuzzle(c.subject()) {
		c.Tap("z")
		if c.isPlaying() {
			c.sawHelp(c.subject(), h.now)
		}
	}
}

func (h *household) restart(_ *rapid.T, c *runningCopy) {
	if c.isPlaying() || c.hasResult() {
		c.Tap("r")
	}
	if c.DialogTitle() == "Start again?" {
		c.Tap("r")
	}
}

func (h *household) takeOver(t *rapid.T, c *runningCopy) {
	c.ToMainMenu()
	c.Pick("Records")
	if strings.Contains(c.Text(), "No games yet") {
		return
	}
	c.Pick("Latest games")
	for range rapid.IntRange(0, 2).Draw(t, "game") {
		c.Tap(engine.KeyDown)
	}
	c.Tap(engine.KeyEnter)
	if c.Screen().Timeline == nil {
		return
	}
	c.Seek(1)
	c.Press("t")
	c.Release("t")
	if c.DialogTitle() == "Look ahead?" {
		c.Tap(engine.KeyEnter)
	}
	c.Expect("practice")
	c.sawHelp(c.subject(), h.now)
	c.Wait(4 * time.Second)
}

// carry imports the other computer's progress.
func (h *household) carry(t *rapid.T, c *runningCopy) {
	from := h.copies[0].computer
	if c.computer == from {
		from = h.copies[2].computer
	}
	c.ToMainMenu()
	c.Drop("progress.json", h.export(t, from))
	c.Expect("Imported")
	c.Tap(engine.KeyEnter)
	for subject, at := range from.help {
		c.sawHelp(subject, at)
	}
	maps.Copy(c.tried, from.tried)
	maps.Copy(c.finished, from.finished)
}

func (h *household) check(t *rapid.T) {
	for _, c := range h.copies[1:] {
		for pupil, history := range h.records(t, c.computer) {
			c.checkHistory(t, pupil, history)
		}
	}
}

func (c *computer) checkHistory(t *rapid.T, pupil string, history []store.Entry) {
	tries, kept := map[string]int{}, map[string]bool{}
	for _, e := range history {
		kept[e.ID] = true
		if e.Practice {
			continue
		}
		subject := subjectOf(e, pupil)
		tries[subject]++
		seen, wasSeen := c.help[subject]
		isAfterHelp := wasSeen && !e.Date.Before(seen)
		if isAfterHelp && !e.Assisted || isPuzzle(subject) && e.Assisted && !isAfterHelp {
			t.Fatalf("%s first saw help at %v, and the record is %+v", pupil, seen, e)
		}
	}
	delete(tries, puzzleSubject+pupil)
	for day := range c.tried {
		tries[day] += 0 // a day that was tried must have its try
	}
	for day, count := range tries {
		if count != 1 {
			t.Fatalf("%s has %d first tries", day, count)
		}
	}
	for id, subject := range c.finished {
		isTheirs := !isPuzzle(subject) || subject == puzzleSubject+pupil
		if kept[id] != isTheirs {
			t.Fatalf("%s is a game of %s, and in the records of %s: %v", id, subject, pupil, kept[id])
		}
	}
}

// setFlag gives a flag a value for the length of a test, unless the command line has given it one.
func setFlag(t *testing.T, name, value string) {
	f := flag.Lookup(name)
	if f.Value.String() == f.DefValue {
		_ = f.Value.Set(value)
		t.Cleanup(func() { _ = f.Value.Set(f.DefValue) })
	}
}

func TestHelpTriesAndRecordsHoldHoweverTheFeaturesAreMixed(t *testing.T) {
	setFlag(t, "rapid.seed", "64")
	setFlag(t, "rapid.checks", *mixes)
	levels := screentest.WriteFile(t, t.TempDir(), "set.txt", onePuzzle)
	rapid.Check(t, func(rt *rapid.T) {
		h := newHousehold(t)
		c := h.copies[0]
		actions := map[string]func(*rapid.T){"": h.check}
		for name, act := range map[string]func(*rapid.T, *runningCopy){
			"daily":     func(_ *rapid.T, c *runningCopy) { h.launch(c, app.Config{Mode: "daily"}) },
			"puzzle":    func(_ *rapid.T, c *runningCopy) { h.launch(c, app.Config{LevelsFile: levels, Level: 1}) },
			"drop":      func(t *rapid.T, c *runningCopy) { h.drop(t, c, "4") },
			"finish":    h.finish,
			"hint":      h.hint,
			"undo":      h.undo,
			"restart":   h.restart,
			"take over": h.takeOver,
			"import":    h.carry,
			"pupil":     h.changePupil,
			"midnight":  func(*rapid.T, *runningCopy) { h.now = h.now.Truncate(24*time.Hour).AddDate(0, 0, 1) },
		} {
			actions[name] = func(t *rapid.T) {
				if rapid.Bool().Draw(t, "moves to another window") {
					c = h.copies[rapid.IntRange(0, 2).Draw(t, "copy")]
				}
				h.now = h.now.Add(time.Minute)
				c.Wait(10 * time.Second) // notices pass, and a result takes keys
				c.unpause()
				act(t, c)
				c.Flush()
			}
		}
		rt.Repeat(actions)
	})
}
