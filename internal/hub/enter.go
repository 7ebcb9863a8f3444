package hub

import (
	"errors"
	"fmt"
	"maps"
	"time"

	"puyo64/engine"
	"puyo64/internal/online"
)

// game is what a room plays, checked against the server's modes.
type game struct {
	online.Game
	mode engine.Mode
}

// admits reports whether a client could play or watch the game rightly.
func (g *game) admits(hello online.Hello) bool { return len(g.Twists) == 0 || hello.KnowsTwists }

// enter puts a connection that has said hello into its room, which is made if there is none.
// A stranger gets a room of their own, unless a rival is waiting.
func (s *Server) enter(c *connection) *online.Refusal {
	asked := c.hello.Game
	c.hello.Game = nil
	if c.code == "" && asked != nil {
		asked = &online.Game{Mode: asked.Mode} // strangers play a mode as it comes
	}
	g, err := s.chooseGame(asked)
	if err != nil {
		return refusef(online.BadGame, "%v", err)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if c.code == "" && s.pairNewcomer(c, g.Mode) {
		return nil
	}
	r := s.rooms[c.code]
	if r == nil || r.closed.Load() {
		r = s.makeRoom(c.code, &g, asked == nil && c.code != "")
	}
	if r == nil {
		return &online.Refusal{Reason: online.ServerFull}
	}
	refusal := &online.Refusal{Reason: online.Broken} // unless the room is still there to answer
	r.do(func(now time.Time) {
		if c.hello.Maker {
			r.claim(c.hello.Secret, &g, now)
		}
		refusal = r.join(c, now)
	})
	return refusal
}

// chooseGame returns the game that a player asks for. Most ask for none, and get the usual one without
// the cost of checking it, which builds both of its worlds.
func (s *Server) chooseGame(asked *online.Game) (game, error) {
	if asked == nil {
		return s.usualGame()
	}
	return s.checkGame(asked)
}

func (s *Server) checkGame(asked *online.Game) (game, error) {
	for _, mode := range s.Modes {
		if !mode.PlaysOnline() {
			continue
		}
		if asked == nil {
			return newGame(mode, online.Game{Mode: mode.ID})
		}
		if asked.Mode == mode.ID {
			return newGame(mode, *asked)
		}
	}
	return game{}, errors.New("it has no such mode")
}

func newGame(mode engine.Mode, asked online.Game) (game, error) {
	if asked.Rules != "" && !mode.TakesRules {
		return game{}, fmt.Errorf("%s takes no rules file", mode.Name)
	}
	options := map[string]string{}
	maps.Copy(options, asked.Options)
	if mode.Duel.Online.Option != "" {
		options[mode.Duel.Online.Option] = mode.Duel.Online.Value
	}
	session, err := engine.NewSession(mode, engine.Setup{Options: options, Text: asked.Rules, Twists: asked.Twists})
	if err != nil {
		return game{}, err
	}
	if session.Untimed() {
		return game{}, errors.New("a match needs a clock, and these rules have none")
	}
	asked.Options = session.Setup().Options
	asked.Twists = session.Setup().Twists
	return game{Game: asked, mode: mode}, nil
}

// makeRoom returns nil if the server is full. An empty code makes a room for strangers.
func (s *Server) makeRoom(code string, g *game, improvised bool) *room {
	if len(s.rooms) >= s.Limits.Rooms && !s.evictEmptyRoom() {
		return nil
	}
	r := &room{server: s, code: code, game: g, public: code == "", improvised: improvised, activeAt: s.Now()}
	if r.public {
		s.lobby = append(s.lobby, r)
	}
	for r.code == "" || r.public && s.rooms[r.code] != nil {
		r.code = online.NewCode()
	}
	s.rooms[r.code] = r
	return r
}

// evictEmptyRoom sees that empty rooms never keep anyone out. It closes the one that would close first.
func (s *Server) evictEmptyRoom() bool {
	var first *room
	var firstAt time.Time
	for code, r := range s.rooms {
		if r.closed.Load() {
			delete(s.rooms, code)
			return true
		}
		r.do(func(time.Time) {
			if r.isEmpty() && !r.isPlaying() && (first == nil || r.closesAt().Before(firstAt)) {
				first = r
				firstAt = r.closesAt()
			}
		})
	}
	if first == nil {
		return false
	}
	first.do(func(time.Time) { first.close(online.Idle) }) // entering takes the server's lock, so it is still empty
	delete(s.rooms, first.code)
	return true
}
