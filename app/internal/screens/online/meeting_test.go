package online_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/online"
)

func (p *party) playAnyone(name string) *guest {
	g := p.arrive(app.Config{Name: name})
	g.Pick("Online")
	g.Pick("Play anyone")
	return g
}

func TestStrangersWhoWaitMeetWhateverCameBetween(t *testing.T) {
	for name, between := range map[string]func(p *party, ann *guest) (bo *guest){
		"a hidden tab": func(p *party, ann *guest) *guest {
			ann.hide()
			p.wait(13 * time.Second)
			bo := p.playAnyone("Bo")
			p.wait(time.Second)
			ann.isHidden = false
			return bo
		},
		"a tab hidden as the rival comes": func(p *party, ann *guest) *guest {
			ann.hide()
			bo := p.playAnyone("Bo")
			p.wait(time.Minute)
			ann.isHidden = false
			p.wait(online.MeetingLimit)
			return bo
		},
		"a rival who leaves and asks again": func(p *party, ann *guest) *guest {
			bo := p.playAnyone("Bo")
			p.expectPlaying(5*time.Second, ann, bo)
			p.concede(bo)
			p.tap(bo, engine.KeyEsc)
			bo.Pick("Play anyone")
			p.until(ann, "{Enter play anyone")
			p.tap(ann, engine.KeyEnter)
			return bo
		},
		"a restart": func(p *party, _ *guest) *guest {
			for _, s := range p.servers {
				p.terminate(s)
			}
			bo := p.playAnyone("Bo")
			p.wait(5 * time.Minute)
			for _, s := range p.servers {
				s.start()
			}
			return bo
		},
		"a reload": func(p *party, ann *guest) *guest {
			p.reload(ann)
			return p.playAnyone("Bo")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t)
			p.addServer(nil)
			ann := p.playAnyone("Ann")
			p.until(ann, "Waiting for anyone")
			bo := between(p, ann)
			p.expectPlaying(8*time.Second, ann, bo)
			p.reload(bo)
			p.expectPlaying(2*time.Second, ann, bo)
		})
	}
}

func TestFriendsMeetWhenTheirRoomHasMovedToAnotherServerAndBack(t *testing.T) {
	p := newParty(t)
	p.addServer(nil)
	ann, link := p.makeRoom(app.Config{Name: "Ann"})
	home := p.route(link)
	p.kill(home)
	p.wait(5 * time.Second)
	home.start()
	bo := p.arrive(app.Config{Name: "Bo", Join: link})
	p.expectPlaying(35*time.Second, ann, bo)
}

// makeRoomOf24 has Ann make a room with rules of her own.
func (p *party) makeRoomOf24() (ann *guest, link string) {
	rules := filepath.Join(p.t.TempDir(), "rules.toml")
	err := os.WriteFile(rules, []byte("# Small numbers\r\ntarget   = 24\r\n"), 0o600)
	if err != nil {
		p.t.Fatal(err)
	}
	home := p.arrive(app.Config{Name: "Ann", Open: rules}).Reopen().Config.Home
	ann = p.arrive(app.Config{Home: home})
	ann.Pick("Online")
	ann.MoveTo("Rules")
	ann.Tap(engine.KeyRight)
	return ann, p.pickMakeRoom(ann)
}

func TestARoomAndItsRulesWaitForAMakerWhoIsInAnotherApp(t *testing.T) {
	p := newParty(t)
	ann, link := p.makeRoomOf24()
	ann.hide()
	p.wait(6 * time.Minute)
	bo := p.arrive(app.Config{Name: "Bo", Join: link})
	p.until(bo, "Ann is away. The room waits")
	bo.Expect("Rules: make 24 from 4, 8, 16 with + −")
	p.tap(bo, engine.KeyEnter)
	ann.isHidden = false
	p.expectPlaying(2*time.Second, ann, bo)
	bo.Expect("Rules: make 24 from 4, 8, 16 with + −")
}

func TestAFriendWhoRemakesTheRoomAfterARestartIsShownTheMakersRules(t *testing.T) {
	p := newParty(t)
	ann, link := p.makeRoomOf24()
	ann.hide()
	p.kill(p.servers[0])
	p.servers[0].start()
	bo := p.arrive(app.Config{Name: "Bo", Join: link})
	p.until(bo, "The usual rules.")
	ann.isHidden = false
	p.wait(5 * time.Second)
	bo.Expect("Ann is here.", "Rules: make 24 from 4, 8, 16 with + −", "{Enter play")
}

func TestJoiningByALinkAsksForANameAndStaysInTouchMeanwhile(t *testing.T) {
	p := newParty(t)
	ann, link := p.makeRoom(app.Config{Name: "Ann"})
	bo := p.arrive(app.Config{Join: link})
	p.wait(20 * time.Second)
	ann.Expect("Waiting for Player 2")
	if bo.DialogTitle() != "Your name" {
		t.Fatalf("Bo sees:\n%s", bo.Text())
	}
	bo.Type("Bo")
	p.tap(bo, engine.KeyEnter)
	p.expectPlaying(time.Second, ann, bo)
	bo.Expect("Bo (you)", "The usual rules.")
}

func TestANamelessPlayerWhoReloadsInAMatchIsAskedNothing(t *testing.T) {
	p := newParty(t)
	first, link := p.makeRoom(app.Config{})
	bo := p.arrive(app.Config{Name: "Bo", Join: link})
	p.wait(5 * time.Second)
	p.reload(first)
	p.expectPlaying(time.Second, first, bo)
}

func TestAMistypedCodeIsSaidToHaveMadeARoom(t *testing.T) {
	p := newParty(t)
	bo := p.arrive(app.Config{Name: "Bo", Join: "OOPS"})
	p.until(bo, "There was no such room")
	p.wait(time.Minute)
	bo.Expect("There was no such room")
}
