package share_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/internal/links"
	"puyo64/view"
)

func TestPastedTextIsNeverKeys(t *testing.T) {
	tab := screentest.Start(t, app.Config{Mode: "sokoban", Level: 1})
	tab.Tap("a")
	tab.Paste("https://example.org/some/link")
	tab.Ticks(30)
	tab.Expect("Moves 1")
}

const (
	page = "https://example.org/64/"
	// homework is two puzzles, each solved by a drop at the second position with the operator first.
	homework = "name: Two more\ngoal: make 64\npairs: 2+\n62 . . . .\n\n" +
		"name: Four more\ngoal: make 64\npairs: 4+\n60 . . . .\n"
)

// sender is a table at a web page, with a clipboard.
type sender struct {
	*screentest.Player
	clipboard *string
}

func sitAtPage(t *testing.T, config app.Config) sender {
	t.Helper()
	clipboard := new(string)
	config.Frontend = app.Frontend{Window: true, Address: page, Copy: func(text string, done func(app.CopyOutcome)) {
		*clipboard = text
		done(app.Copied)
	}}
	return sender{screentest.Start(t, config), clipboard}
}

// share chooses from the share menu of the screen on show, and returns what was copied.
func (s sender) share(label string) string {
	s.T.Helper()
	s.Tap("c")
	s.Pick(label)
	s.Expect("Copied")
	return *s.clipboard
}

func (s sender) solveHomework() {
	s.T.Helper()
	s.Tap(engine.KeyUp, "2", engine.KeySpace)
	s.Wait(5 * time.Second)
	s.Expect("Solved!")
}

func linkTo(t *testing.T, content links.Content) string {
	t.Helper()
	link, err := content.Link(page)
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func homeworkLink(t *testing.T) string {
	return linkTo(t, links.Content{Kind: links.Levels, Mode: "puzzle", Title: "Homework", Text: homework})
}

func TestAPastedSetIsPlayedKeptAndHandedIn(t *testing.T) {
	pupil := sitAtPage(t, app.Config{Mode: "classic", Seed: apptest.Seed(1)})
	pupil.Tap(engine.KeySpace)
	for range 2 {
		pupil.Paste("For Monday: " + homeworkLink(t) + ".")
	}
	pupil.Expect("Homework", "Two more")
	pupil.Tap("h")
	pupil.solveHomework()
	pupil.Tap(engine.KeyEnter, "3")
	pupil.Close()

	pupil = sitAtPage(t, app.Config{Home: pupil.Config.Home})
	pupil.Expect("Saved game 1 of 2") // the game of Classic is still there
	pupil.Pick("Continue")
	pupil.Expect("Homework", "Four more")
	pupil.Tap("p")
	pupil.solveHomework()
	pupil.Tap(engine.KeyEnter)
	pupil.Pick("Hand in")
	pupil.Type("민아")
	pupil.Tap(engine.KeyEnter)

	words, link, _ := strings.Cut(*pupil.clipboard, " "+page)
	content, err := links.Decode(link, catalog.Modes())
	if err != nil || content.Name != "민아" || len(content.Games) != 2 {
		t.Fatalf("%s: %v", *pupil.clipboard, err)
	}
	if !strings.HasPrefix(words, "민아 · Homework") || !strings.HasSuffix(words, "stars · help on 1 level") {
		t.Errorf("the line is %q", words)
	}

	teacher := sitAtPage(t, app.Config{Open: *pupil.clipboard})
	teacher.Expect("민아", "2 of 2 solved", "(Two more) | with help")
	teacher.Pick("#2 (Four more)")
	teacher.Expect("replay")

	pupil.ToMainMenu()
	pupil.Pick("Opened")
	if items := pupil.Screen().Menu.Items; len(items) != 2 || items[0].Label != "Homework" {
		t.Errorf("want the set once, and got:\n%s", pupil.Text())
	}
	pupil.Tap("x", engine.KeyEsc)
	pupil.Pick("Homework")
	pupil.Expect("2 of 2 solved")
	pupil.Tap(engine.KeyEsc, "x", "y")
	if strings.Contains(pupil.Text(), "Homework") {
		t.Errorf("the set was not removed:\n%s", pupil.Text())
	}
	pupil.Tap(engine.KeyEsc)
	pupil.Expect("Mind the gap") // the built-in ones were never replaced
}

func TestHelpIsReportedEvenIfTheLevelIsSolvedAgainWithout(t *testing.T) {
	pupil := sitAtPage(t, app.Config{Open: homeworkLink(t)})
	pupil.Tap("h")
	pupil.solveHomework()
	pupil.Tap("r")
	pupil.solveHomework()
	pupil.Tap("c")
	pupil.Pick("Hand in")
	pupil.Tap(engine.KeyEnter)
	pupil.Expect("1 of 2 solved", "help on 1 level")
}

func TestAChallengeDealsTheSameGameAndShowsTheSendersScore(t *testing.T) {
	mina := sitAtPage(t, app.Config{Mode: "classic", Seed: apptest.Seed(5)})
	var scores []string
	for range 3 {
		mina.Tap("1", engine.KeySpace)
		mina.Wait(time.Second)
		scores = append(scores, mina.Panel("Score"))
	}
	mina.DropUntilTheEnd()
	final := mina.Panel("Score")
	mina.Tap("c")
	mina.Pick("Your name")
	mina.Type("Mina")
	mina.Tap(engine.KeyEnter, engine.KeyEsc)
	link := mina.share("Challenge a friend")
	if mina.Screen().Dialog.Code == nil {
		t.Error("there is no QR code")
	}

	jun := sitAtPage(t, app.Config{Open: link})
	jun.Expect("Beat Mina", final)
	jun.Pick("Play")
	for _, score := range scores {
		jun.Tap("1", engine.KeySpace)
		jun.Wait(time.Second)
		if jun.Panel("Mina") != score || jun.Panel("Score") != score {
			t.Fatalf("want both at %s, and got:\n%s", score, jun.Text())
		}
	}
	jun.Player = jun.Again(t, app.Config{})
	jun.Pick("Continue")
	jun.Tap("p")
	jun.Expect("Mina " + scores[2] + " ends on " + final)
	jun.DropUntilTheEnd()
	jun.Expect("A tie with Mina")

	jun.Tap(engine.KeyEnter) // The next try is the same game again.
	jun.Wait(3 * time.Minute)
	jun.Expect("Game over", "Still to beat: Mina, with "+final)
}

func TestEveryModesLevelsAndRecordsCanBeSent(t *testing.T) {
	paths, _ := filepath.Glob("../../../../internal/replay/testdata/v1/*.json")
	for _, path := range paths {
		watcher := sitAtPage(t, app.Config{ReplayFile: path})
		title := watcher.Screen().Title
		watcher.Tap("c")
		for _, item := range watcher.Screen().Menu.Items {
			if !strings.HasPrefix(item.Label, "Send") && !strings.HasPrefix(item.Label, "Challenge") {
				continue
			}
			watcher.Pick(item.Label)
			watcher.Tap(engine.KeyEsc)
			friend := sitAtPage(t, app.Config{})
			friend.Paste(*watcher.clipboard)
			friend.AwaitOpened()
			if item.Label == "Challenge a friend" {
				friend.Pick("Play")
			}
			if friend.Screen().Layout != view.Play {
				t.Errorf("%s, %s:\n%s", title, item.Label, friend.Text())
			}
		}
	}
}

func TestDailysLineIsCopied(t *testing.T) {
	player := sitAtPage(t, app.Config{Mode: "daily"})
	player.DropUntilTheEnd()
	if line := player.share("Copy the result"); !strings.HasPrefix(line, "64 PuyoPuyo 20") {
		t.Errorf("got %q", line)
	}
}

func TestAChallengeSaysWhenItIsTodaysOneTry(t *testing.T) {
	mina := sitAtPage(t, app.Config{Mode: "daily"})
	mina.DropUntilTheEnd()
	link := mina.share("Challenge a friend")
	sitAtPage(t, app.Config{Open: link}).Expect("your one try")
	mina.Paste(link)
	mina.Expect("the very same game")
}

func TestWithNoPageALinkIsACodeUntilAnAddressIsGiven(t *testing.T) {
	var clipboard string
	tab := screentest.Start(t, app.Config{Open: homeworkLink(t), Frontend: app.Frontend{
		Window: true,
		Copy: func(text string, done func(app.CopyOutcome)) {
			clipboard = text
			done(app.CopyFailed)
		},
	}})
	tab.Tap(engine.KeyEsc, "c")
	tab.Pick("Send all 2 levels")
	tab.Expect("Your code", "could not be copied")
	code := clipboard
	tab.Tap(engine.KeyEsc)
	tab.Pick("Page address")
	tab.Type("example.org")
	tab.Tap(engine.KeyEnter)
	tab.Expect("begins with https://")
	tab.Tap(engine.KeyUp)
	tab.Type("https://")
	tab.Tap(engine.KeyEnter)
	tab.Pick("Send all 2 levels")
	if clipboard != "https://example.org#"+code {
		t.Errorf("the code is %q, and the link %q", code, clipboard)
	}
}

func TestDroppedFilesOpenAndBadOnesLeaveTheGameAlone(t *testing.T) {
	tab := screentest.Start(t, app.Config{Mode: "sokoban", Level: 1})
	tab.Tap("a")
	tab.Drop("diary.txt", []byte("Dear diary"))
	tab.Expect("Cannot open diary.txt: it is not a link", "Moves 1")
	tab.Paste(homeworkLink(t)[:70])
	tab.Expect("Cannot open the link: it is cut short", "Moves 1")

	tab.Drop("Café.sok", []byte("; Caf\xe9\n#####\n#@$.#\n#####\n"))
	tab.Expect("Café", "save it as UTF-8")
	tab.Drop("ten.toml", []byte("\ufefftarget = 10\r\n"))
	tab.Expect("ten", "Rules for Classic")
	tab.Pick("Play")
	tab.Expect("10s made")
	replayFile, _ := os.ReadFile("../../../../internal/replay/testdata/v1/zen.json")
	tab.Drop("zen.json", replayFile)
	tab.Expect("Zen", "replay")

	tab = tab.Again(t, app.Config{})
	tab.Pick("Opened")
	tab.Expect("Café |  | Sokoban", "ten |  | Classic", "Replay of 25 December 2026 |  | Zen")
	tab.Pick("Open a link")
	tab.Paste(homeworkLink(t))
	tab.Tap(engine.KeyEnter)
	tab.Expect("Two more")
}

func TestALinkThatOpensEndsTheComplaintAboutOneThatWasCut(t *testing.T) {
	tab := screentest.Start(t, app.Config{})
	tab.Paste(homeworkLink(t)[:70])
	tab.Expect("cut short")
	tab.Paste(homeworkLink(t))
	if notice := tab.Screen().Notice; notice != "" {
		t.Errorf("the link has opened, and the notice is %q", notice)
	}
}
