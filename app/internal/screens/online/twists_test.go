package online_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/languages"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/internal/links"
	"puyo64/internal/replay"
	"puyo64/internal/store"
	"puyo64/lang"
)

// twisting is a player who has chosen a set of twists for a mode, in a language.
type twisting struct {
	t        *testing.T
	mode     engine.Mode
	twists   []*engine.Plugin
	ids      []string
	language lang.Language
}

// newTwisting draws up to three twists that fit together.
func newTwisting(t *testing.T, modeID string, seed uint64) *twisting {
	mode, _ := engine.FindMode(catalog.Modes(), modeID)
	w := &twisting{t: t, mode: mode, language: languages.Load([]string{"en", "ko"}[seed%2], catalog.Modes())}
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(mode.Twists()))[:3] {
		more, err := mode.SortTwists(append(slices.Clip(w.ids), mode.Twists()[i].ID))
		if err == nil {
			w.ids = more
			w.twists = append(w.twists, mode.Twists()[i])
		}
	}
	return w
}

func (w *twisting) config() app.Config {
	return app.Config{Modes: catalog.Modes(), Language: w.language.Tag()}
}

func (w *twisting) pick(d *apptest.Driver, label string) {
	w.t.Helper()
	d.Pick(w.language.Translate(label))
}

// choose turns the twists on in the menu of the screen on show.
func (w *twisting) choose(d *apptest.Driver) {
	w.pick(d, "Twists")
	for _, twist := range w.twists {
		name := w.language.Translate(twist.Name)
		for i, item := range d.Screen().Menu.Items {
			if item.Label == name && !item.Heading {
				d.Choose(i)
			}
		}
	}
	d.Tap(engine.KeyEsc)
}

func (w *twisting) expectNamed(d *apptest.Driver) {
	w.t.Helper()
	for _, twist := range w.twists {
		d.Expect(w.language.Translate(twist.Name))
	}
}

func (w *twisting) expectInPlay(d *apptest.Driver) {
	w.t.Helper()
	for _, twist := range w.mode.Twists() {
		if (d.World().Plugin(twist.ID) != nil) != slices.Contains(w.ids, twist.ID) {
			w.t.Fatalf("%v were chosen, and %s is wrong", w.ids, twist.ID)
		}
	}
}

// expectKept closes an app, and returns its last game once each has verified with the twists.
func (w *twisting) expectKept(d *apptest.Driver) replay.Game {
	w.t.Helper()
	games := d.Replays()
	isOther := func(game replay.Game) bool { return !slices.Equal(game.Setup.Twists, w.ids) }
	if len(games) == 0 || slices.ContainsFunc(games, isOther) {
		w.t.Fatalf("%v were chosen, and the games are %+v", w.ids, games)
	}
	return games[len(games)-1]
}

// finish drops pairs at the wall until the game offers to be shared.
func (w *twisting) finish(d *apptest.Driver) {
	d.Until(func() bool {
		if d.World().Progress().Status.Over() {
			return true
		}
		d.Tap(engine.KeyLeft, engine.KeySpace)
		return false
	})
	d.Wait(5 * time.Second)
}

func TestTwistsOutlastReloadsHelpImportsAndLinks(t *testing.T) {
	for i, mode := range []string{"zen", "zen", "endless", "sprint", "cascade"} {
		w := newTwisting(t, mode, uint64(i))
		t.Run(fmt.Sprint(mode, w.ids, w.language.Tag()), func(t *testing.T) {
			w.t = t
			w.takeChallenge(w.finishElsewhere(w.begin(uint64(i))))
		})
	}
}

// begin plays some pairs with help, and returns an export with the game half done.
func (w *twisting) begin(seed uint64) (export []byte, digest uint64) {
	config := w.config()
	config.Seed = &seed
	p := screentest.Start(w.t, config)
	w.pick(p.Driver, w.mode.Name)
	w.choose(p.Driver)
	w.pick(p.Driver, "Play")
	p.PlayWell(func() bool { return p.Landed() >= 8 })
	p.Wait(2 * time.Second)
	p.Tap("c", "z", "h", engine.KeySpace, "p")
	w.expectInPlay(p.Driver)
	w.expectNamed(p.Driver)
	digest = p.World().Digest()

	config.Mode = w.mode.ID
	p = p.Again(w.t, config)
	if p.World().Digest() != digest {
		w.t.Fatal("a reload has changed the game")
	}
	p.Close()
	export, err := store.Open(p.Config.Home, config.Modes...).Export()
	if err != nil {
		w.t.Fatal(err)
	}
	return export, digest
}

func (w *twisting) finishElsewhere(export []byte, digest uint64) replay.Game {
	d := apptest.Start(w.t, w.config())
	d.Drop("progress.json", export)
	d.Tap(engine.KeyEnter)
	d.Close()
	d = apptest.Start(w.t, d.Config)
	w.expectNamed(d)
	w.pick(d, "Continue")
	if d.World().Digest() != digest {
		w.t.Fatal("an import has changed the game")
	}
	d.Tap(engine.KeyEnter)
	w.finish(d)
	d.Tap("c")
	w.expectNamed(d)
	game := w.expectKept(d)

	d = apptest.Start(w.t, d.Config)
	w.pick(d, "Records")
	w.pick(d, w.mode.Name)
	if game.Result.Rank == nil { // It is in no table.
		d.Tap(engine.KeyEsc)
		w.pick(d, "Latest games")
	}
	w.expectNamed(d)
	d.Tap(engine.KeyEnter)
	w.expectNamed(d)
	d.Tap("t")
	w.expectInPlay(d)
	w.expectNamed(d)
	return game
}

// takeChallenge has a friend who has chosen no twists play the game, and start it again.
func (w *twisting) takeChallenge(game replay.Game) {
	if game.Result.Rank == nil {
		return
	}
	link, err := links.Content{Kind: links.Challenge, Mode: game.Mode, Games: []replay.Game{game}}.Link("")
	if err != nil {
		w.t.Fatal(err)
	}
	d := apptest.Start(w.t, w.config())
	d.Paste(link)
	d.Await(w.language.Translate("Watch their game"))
	w.expectNamed(d)
	w.pick(d, "Play")
	w.finish(d)
	d.Tap(engine.KeyEnter)
	w.expectInPlay(d)
	w.expectKept(d)
}

func TestARoomsTwistsAreShownToWhoeverJoinsAndOutlastAReload(t *testing.T) {
	w := newTwisting(t, "versus", 1)
	p := newParty(t)
	ann := p.arrive(app.Config{Name: "Ann", Language: "ko"})
	w.pick(ann.Driver, "Online")
	w.choose(ann.Driver)
	w.pick(ann.Driver, "Make a room")
	p.wait(time.Second)
	w.expectNamed(ann.Driver)

	w.language = lang.Language{}
	bo := p.arrive(app.Config{Name: "Bo", Join: ann.join})
	p.until(bo, "Ann is here")
	w.expectNamed(bo.Driver)
	p.until(bo, "Bo (you)", engine.KeyEnter)
	p.wait(4 * time.Second)
	p.tap(ann, "c", engine.KeySpace)
	p.reload(bo)
	p.until(bo, "Bo (you)")
	w.expectInPlay(bo.Driver)
	p.until(bo, "rematch", engine.KeySpace)
	p.wait(2 * time.Second)
	if w.expectKept(ann.Driver).Digest != w.expectKept(bo.Driver).Digest {
		t.Error("the two have kept different games")
	}

	ann = p.arrive(app.Config{Home: ann.Config.Home, Anyone: true})
	cy := p.arrive(app.Config{Name: "Cy", Anyone: true})
	p.until(cy, "Cy (you)")
	p.until(ann, "Ann (you)")
	w.ids = nil
	w.expectInPlay(ann.Driver)
}
