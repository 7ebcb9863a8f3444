package teacher_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/internal/gradebook/classtest"
	"puyo64/internal/links"
	"puyo64/view"
)

// machine is a page with a clipboard.
type machine struct {
	*screentest.Player
	clipboard *string
}

func sitAt(t *testing.T, home string) machine {
	clipboard := new(string)
	frontend := app.Frontend{Window: true, Address: "https://example.org/64/"}
	frontend.Copy = func(text string, done func(app.CopyOutcome)) {
		*clipboard = text
		done(app.Copied)
	}
	return machine{screentest.Start(t, app.Config{Frontend: frontend, Home: home, Seed: apptest.Seed(1)}), clipboard}
}

// makeSet returns the link to five puzzles on the 7 times table.
func (m machine) makeSet() string {
	m.Pick("Teachers")
	m.Pick("Times 7")
	m.Tap(engine.KeyDown, engine.KeyLeft)
	m.Pick("Make the set")
	m.Await("ready")
	m.Pick("Link and QR code")
	return *m.clipboard
}

// answer drops the pair in the right place or in a wrong one, and goes on from the result.
func (m machine) answer(isRight bool) {
	m.Wait(time.Second)
	column, flipped := classtest.Answer(m.World())
	if !isRight {
		column = (column + 2) % 4
	}
	if flipped {
		m.Tap(engine.KeyUp)
	}
	m.Tap(engine.Key(strconv.Itoa(column+1)), engine.KeySpace)
	m.Wait(5 * time.Second)
	m.Tap(engine.KeyEnter)
}

func (m machine) retype(text string) {
	m.Edit(view.SelectAll)
	m.Type(text)
	m.Tap(engine.KeyEnter)
}

// handIn goes from a puzzle to the set's list, and gives a name for the hand-in.
func (m machine) handIn(name string) string {
	m.Tap(engine.KeyEsc)
	m.Pick("Hand in")
	m.retype(name)
	return *m.clipboard + "\n"
}

func useHome(t *testing.T) string {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	return home
}

// saved accepts the path that is offered, and returns the one file with an extension.
func (m machine) saved(home, extension string) string {
	m.Tap(engine.KeyEnter)
	m.Expect("Saved", home)
	m.Tap(engine.KeyEnter)
	paths, _ := filepath.Glob(filepath.Join(home, "*"+extension))
	data, err := os.ReadFile(paths[0])
	if err != nil {
		m.T.Fatal(err)
	}
	return string(data)
}

func TestASetHasALinkAQRCodeAndASheet(t *testing.T) {
	home, teacher := useHome(t), sitAt(t, "")
	set, err := links.Decode(teacher.makeSet(), catalog.Modes())
	if err != nil || strings.Count(set.Text, "results: hidden") != 5 || teacher.Screen().Dialog.Code == nil {
		t.Fatalf("got %+v, %v", set, err)
	}
	teacher.Tap(engine.KeyEsc)
	teacher.Pick("Sheet to print")
	if sheet := teacher.saved(home, ".html"); !strings.Contains(sheet, "Answers: "+set.Title) {
		t.Errorf("the sheet is %s", sheet)
	}

	teacher = sitAt(t, teacher.Reopen().Config.Home)
	teacher.Pick("Opened")
	teacher.Pick(set.Title)
	teacher.Tap("c")
	teacher.Pick("For a class")
	teacher.Await("ready")
}

func TestThreePupilsAtOneMachineMakeATable(t *testing.T) {
	home, teacher := useHome(t), sitAt(t, "")
	link := teacher.makeSet()

	shared := sitAt(t, "")
	shared.Paste(link)
	for _, isRight := range []bool{true, false, true, false} {
		shared.answer(isRight)
	}
	lines := shared.handIn("민아")

	shared.Paste(link)
	shared.Expect("Who is playing?")
	shared.Pick("Someone new")
	shared.retype("=Jun")
	shared.Expect("=Jun", "#1")
	shared.Tap("h")
	shared.Await("with help")
	for _, isRight := range []bool{true, false, true} {
		shared.answer(isRight)
	}
	shared.Close()
	shared = sitAt(t, shared.Config.Home)
	shared.Expect("Player |  | =Jun")
	shared.Paste(link)
	shared.Tap(engine.KeyEnter)
	lines += shared.handIn("=Jun")

	shared.Tap(engine.KeyEsc)
	shared.Pick("Hand in")
	shared.retype("Tom") // who cannot take the work on show with just a name
	shared.Expect("Are you someone else?")
	shared.Tap(engine.KeyEnter)
	shared.Expect("0 of 5 solved")
	shared.Tap(engine.KeyEnter)
	shared.answer(true)
	lines += shared.handIn("Tom")

	teacher.Tap(engine.KeyEsc)
	teacher.Pick("Check hand-ins")
	teacher.Paste(lines + "Sora · Week 3 (set 4c6c2b) · 5 of 5 solved\n")
	teacher.Tap(engine.KeyEnter)
	teacher.Await("3 pupils")
	teacher.Expect("민아: 1 2 × · ·", "*=Jun: ? 2 · · ·", "*Tom: 1 · · · ·", "Line 4: Sora")
	teacher.Pick("Missed most")
	teacher.Expect("| 2 of 2 |", "| 1 of 3 |")
	teacher.Tap(engine.KeyEsc)
	teacher.Pick("Save as CSV")
	const want = "'=Jun,with help,later try,not tried,not tried,not tried,2,first tried under another name"
	if file := teacher.saved(home, ".csv"); !strings.Contains(file, want) {
		t.Errorf("the file is %s", file)
	}
}

func TestACorrectedNameKeepsItsWork(t *testing.T) {
	link, pupil := sitAt(t, "").makeSet(), sitAt(t, "")
	pupil.Paste(link)
	pupil.answer(true)
	pupil.handIn("Mian")
	pupil.Tap(engine.KeyEsc)
	pupil.Pick("Hand in")
	pupil.retype("Mina")
	pupil.Tap("c")
	pupil.Expect("Mina · ", "1 of 5 solved", "begun under the name Mian")
	pupil.ToMainMenu()
	pupil.ExpectNo("Player")
}

func TestEachPupilHasTheirOwnPractice(t *testing.T) {
	m := sitAt(t, "")
	m.Pick("Practice")
	for _, name := range []string{"Mina", "Jun"} {
		m.Pick("Player")
		m.Pick("Someone new")
		m.retype(name)
		m.ExpectNo("My progress")
		m.Pick("Times 7")
		m.Await("This set")
		m.Tap("h")
		m.Wait(time.Second)
		m.Tap(engine.KeySpace)
		m.Wait(5 * time.Second)
		m.ToMainMenu()
		m.Pick("Practice")
		m.Expect("My progress")
	}
	m.Pick("Player")
	m.ExpectNo("No name") // The first to give a name has left nobody behind.
}

func TestALongSetAndSeveralSetsAreTurnedThrough(t *testing.T) {
	long, short, teacher := classtest.NewSet(t, 22), classtest.NewSet(t, 2), sitAt(t, "")
	teacher.Paste(long.Line(long.HandIn("Mina", strings.Repeat("1", 20)+"x2")) + short.Line(short.HandIn("Jun", "?.")))
	teacher.Await("1 pupil")
	teacher.Pick("Puzzles")
	teacher.Expect("1 pupil: 21 22", "Mina: × 2")
	teacher.Pick("Set")
	teacher.Expect("Jun: ? ·")
}

func TestAGuestIsOfferedNoFileOfTheMachine(t *testing.T) {
	guest := screentest.Start(t, app.Config{Guest: true})
	guest.Paste(classtest.NewSet(t, 1).Class(2))
	guest.Await("Copy as CSV")
	guest.ExpectNo("Save as CSV")
}
