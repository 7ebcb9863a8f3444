package hub

import (
	"slices"
	"strings"
	"testing"

	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/twists"
	"puyo64/variants/versus"
)

func newTwistedRig(t *testing.T) *rig {
	return newRig(t, func(c *Config) { c.Modes = []engine.Mode{versus.Mode().Offering(twists.Bomb(), twists.Ice())} })
}

func knowsTwists(hello *online.Hello) { hello.KnowsTwists = true }

func makesRoomWith(ids ...string) func(*online.Hello) {
	return func(hello *online.Hello) {
		hello.KnowsTwists = true
		hello.Maker = true
		hello.Game = &online.Game{Mode: "versus", Twists: ids}
	}
}

func TestARoomWithTwistsTellsAnOlderClientToUpdate(t *testing.T) {
	r := newTwistedRig(t)
	r.join("ABCD", "Ann", makesRoomWith("ice", "bomb", "ice"))
	r.expectRefusal(r.join("ABCD", "Old"), online.NeedsTwists)
	r.expectRefusal(r.join("ABCD", "Old", func(hello *online.Hello) { hello.Watch = true }), online.NeedsTwists)
	bo := r.join("ABCD", "Bo", knowsTwists)
	if bo.room.Seat != 1 || !slices.Equal(bo.room.Game.Twists, []string{"bomb", "ice"}) {
		t.Errorf("got %+v", bo.room)
	}
	r.join("EFGH", "Ann", makesRoomWith())
	r.expectRefusal(r.join("EFGH", "Old"), "")
}

func TestAnOlderClientThatCameBeforeTheMakerOfATwistedRoomGivesUpItsSeat(t *testing.T) {
	r := newTwistedRig(t)
	old := r.join("ABCD", "Old")
	ann := r.join("ABCD", "Ann", makesRoomWith("ice"))
	r.expectRefusal(old, online.NeedsTwists)
	if ann.room.Seat != 0 || !ann.room.Players[1].IsFree() {
		t.Errorf("got %+v", ann.room)
	}
}

func TestStrangersPlayWithoutTwists(t *testing.T) {
	ann := newTwistedRig(t).join("", "Ann", makesRoomWith("ice"))
	if ann.room.Game.Twists != nil {
		t.Errorf("got %+v", ann.room.Game)
	}
}

func TestWhicheverSideLacksATwistNamesIt(t *testing.T) {
	r := newTwistedRig(t)
	visit := func(code string, game *online.Game) error {
		client := online.NewClient(online.Config{
			Network: r.Local("home"),
			Modes:   []engine.Mode{versus.Mode().Offering(twists.Joker())},
			Address: online.Address{Server: "http://test", Code: code},
			Secret:  secretOf("Bo"),
			Game:    game,
		})
		for range 3 {
			client.Update(r.now)
		}
		return client.Err()
	}
	ann := r.join("ABCD", "Ann", makesRoomWith("ice"))
	for id, err := range map[string]error{
		"ice":   visit("ABCD", nil),
		"joker": visit("EFGH", &online.Game{Mode: "versus", Twists: []string{"joker"}}),
	} {
		if err == nil || !strings.Contains(err.Error(), `twist "`+id+`"`) {
			t.Errorf("%s: got %v", id, err)
		}
	}
	if player := ann.room.Players[1]; player.Present || player.Away {
		t.Errorf("a client that cannot play keeps its seat: %+v", player)
	}
}
