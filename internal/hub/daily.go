package hub

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/internal/pool"
	"puyo64/internal/replay"
)

// daily wraps a handler of the board with what they all need: the address's limit, and a date.
func (s *Server) daily(serve func(w http.ResponseWriter, r *http.Request, date string) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		if !s.allowRequest(s.addressOf(r)) {
			writeRefusal(w, http.StatusTooManyRequests, &online.Refusal{Reason: online.TooMany})
			return
		}
		date := r.PathValue("date")
		_, err := time.Parse(time.DateOnly, date)
		if err != nil {
			writeRefusal(w, http.StatusBadRequest, refusef(online.BadMessage, "a date is YYYY-MM-DD"))
			return
		}
		err = serve(w, r, date)
		hungUp := r.Context().Err() != nil
		if err != nil && !hungUp {
			s.Log.Error("the board failed", "error", err)
			writeRefusal(w, http.StatusInternalServerError, &online.Refusal{Reason: online.Broken})
		}
	}
}

func (s *Server) serveBoard(w http.ResponseWriter, r *http.Request, date string) error {
	board, err := s.Scores.board(r.Context(), date)
	if err == nil {
		writeJSON(w, http.StatusOK, board)
	}
	return err
}

func (s *Server) serveReplay(w http.ResponseWriter, r *http.Request, date string) error {
	id, _ := strconv.ParseInt(r.PathValue("entry"), 10, 64) // no entry is 0
	file, err := s.Scores.replay(r.Context(), date, id)
	if errors.Is(err, errNoEntry) {
		writeRefusal(w, http.StatusNotFound, refusef(online.BadMessage, "%v", err))
		return nil
	}
	if err == nil {
		_, _ = w.Write(file)
	}
	return err
}

func (s *Server) serveSubmission(w http.ResponseWriter, r *http.Request, date string) error {
	submission, refusal := readSubmission(w, r)
	if refusal != nil {
		writeRefusal(w, http.StatusBadRequest, refusal)
		return nil
	}
	select {
	case s.checking <- struct{}{}:
		defer func() { <-s.checking }()
	default:
		writeRefusal(w, http.StatusServiceUnavailable, &online.Refusal{Reason: online.ServerFull})
		return nil
	}
	game, err := pool.InTurns(s.searchesOf(s.addressOf(r)), func(keepGoing func() bool) (replay.Game, error) {
		return s.checkDaily(submission.Replay, date, keepGoing)
	})
	if err != nil {
		writeRefusal(w, http.StatusUnprocessableEntity, refusef(online.BadScore, "%v", err))
		return nil
	}
	entry, err := s.Scores.add(r.Context(), date, submission, game)
	switch {
	case errors.Is(err, errAlreadySent):
		writeRefusal(w, http.StatusConflict, &online.Refusal{Reason: online.AlreadySent})
	case errors.Is(err, errBoardFull):
		writeRefusal(w, http.StatusServiceUnavailable, &online.Refusal{Reason: online.ServerFull})
	case err != nil:
		return err
	default:
		s.Log.Info("score accepted", "date", date, "name", entry.Name, "score", entry.Score)
		writeJSON(w, http.StatusOK, entry)
	}
	return nil
}

func readSubmission(w http.ResponseWriter, r *http.Request) (online.Submission, *online.Refusal) {
	var submission online.Submission
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxSubmissionBytes)).Decode(&submission)
	submission.Name = online.CleanName(submission.Name)
	switch {
	case err != nil:
		return submission, refusef(online.BadMessage, "%v", err)
	case submission.Version != online.Version:
		return submission, refusef(online.OtherVersion, "this server speaks version %d", online.Version)
	case !isSecret(submission.Secret):
		return submission, refusef(online.BadMessage, "a secret is %d to %d characters", minSecret, maxSecret)
	case submission.Name == "":
		return submission, refusef(online.BadScore, "it needs a name")
	}
	return submission, nil
}

// checkDaily plays a replay, and returns the game that play gave. Nothing else of the file is kept.
func (s *Server) checkDaily(file, date string, keepGoing func() bool) (replay.Game, error) {
	i := slices.IndexFunc(s.Modes, func(mode engine.Mode) bool { return mode.Daily })
	if i < 0 {
		return replay.Game{}, errors.New("this server has no daily game")
	}
	mode := s.Modes[i]
	claimed, err := replay.Decode([]byte(file))
	if err != nil {
		return replay.Game{}, fmt.Errorf("the replay %w", err)
	}
	err = s.checkClaims(&claimed, mode, date)
	if err != nil {
		return replay.Game{}, err
	}
	claimed.Setup = engine.Setup{Seed: claimed.Setup.Seed} // everybody plays the same game
	session, err := claimed.PlayWhile(mode, keepGoing)
	if err != nil {
		return replay.Game{}, fmt.Errorf("the replay %w", err)
	}
	return replay.Of(session, replay.Label{ID: "daily-" + date, Mode: mode.ID, Date: s.Now().UTC()}), nil
}

// checkClaims refuses what can be refused without the work of playing.
func (s *Server) checkClaims(game *replay.Game, mode engine.Mode, date string) error {
	now := s.Now().UTC()
	today, yesterday := now.Format(time.DateOnly), now.AddDate(0, 0, -1).Format(time.DateOnly)
	switch {
	case game.Mode != mode.ID || online.DateOfSeed(game.Setup.Seed) != date:
		return errors.New("it is not that day's game")
	case date != today && date != yesterday:
		return errors.New("only today's and yesterday's boards are open")
	case game.Practice || game.Assisted:
		return errors.New("only a first try without help counts")
	case !game.Status.Over():
		return errors.New("the game is not finished")
	case game.Ticks > maxDailyTicks:
		return fmt.Errorf("it is longer than the limit of %d ticks", maxDailyTicks)
	}
	return nil
}
