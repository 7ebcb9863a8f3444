package hub

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"puyo64/bot"
	"puyo64/internal/pool"
)

func (r *rig) keepLog() *strings.Builder {
	log := &strings.Builder{}
	r.Log = slog.New(slog.NewTextHandler(log, nil))
	return log
}

func TestScoresThatComeTogetherQueueInThePool(t *testing.T) {
	r, board := boardRig(t, t.TempDir())
	r.Searches = pool.New(1)
	hint := r.Searches.NewShare().Begin(t.Context())
	hint.KeepGoing()
	game := playDaily(t, todaySeed, bot.Random(1))
	errs := make([]error, 30)
	var sends sync.WaitGroup
	for i := range errs {
		name := fmt.Sprint("Pupil ", i)
		sends.Go(func() { _, errs[i] = board.Send(t.Context(), game, name, secretOf(name)) })
	}
	for deadline := time.Now().Add(time.Minute); len(r.checking) < len(errs); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%d scores wait", len(r.checking))
		}
	}
	hint.End()
	sends.Wait()
	got, err := board.Get(t.Context(), today)
	err = errors.Join(append(errs, err)...)
	if err != nil || got.Players != len(errs) {
		t.Errorf("%d are on the board: %v", got.Players, err)
	}
}

func TestAVisitorWhoHangsUpIsNoError(t *testing.T) {
	r, board := boardRig(t, t.TempDir())
	log := r.keepLog()
	gone, hangUp := context.WithCancel(t.Context())
	hangUp()
	_, _ = board.Get(gone, today)
	_, _ = board.Send(gone, playDaily(t, todaySeed, bot.Random(1)), "Ann", secretOf("Ann"))
	if strings.Contains(log.String(), "ERROR") {
		t.Error(log)
	}
}

func TestTheLogNamesWhatAProxyHasLeftOut(t *testing.T) {
	for _, path := range []string{"/r/ABCD", "/pair"} {
		r := newRig(t)
		log := r.keepLog()
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)
		request.Header.Set("Connection", "close") // as nginx sends it, without its Upgrade lines
		request.Header.Set("Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA==")
		request.Header.Set("X-Forwarded-For", "192.0.2.1")
		answer := httptest.NewRecorder()
		r.Handler().ServeHTTP(answer, request)
		for _, want := range []string{"WARN", "the Upgrade, Connection and Host headers", "--behind-proxy"} {
			if answer.Code != http.StatusUpgradeRequired || !strings.Contains(log.String(), want) {
				t.Errorf("%s: the status is %d, and %q is not in %s", path, answer.Code, want, log)
			}
		}
	}
}

func TestDirectSocketsAreLimitedByAddressBehindAProxyToo(t *testing.T) {
	r := newRig(t, func(c *Config) {
		c.BehindProxy = true
		c.Limits.PerAddress = 1
	})
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Listener = r.LimitDirect(server.Listener)
	server.Start()
	defer server.Close()
	expectSocketLimit(t, server.URL)
}

func TestServersThatStartTogetherAllOpenTheBoard(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "data")
	errs := make([]error, 6)
	var starts sync.WaitGroup
	for i := range errs {
		starts.Go(func() {
			var scores *Scores
			scores, errs[i] = OpenScores(folder)
			if errs[i] == nil {
				t.Cleanup(func() { scores.Close() })
			}
		})
	}
	starts.Wait()
	err := errors.Join(errs...)
	if err != nil {
		t.Error(err)
	}
}

func TestABoardThatCanOnlyBeReadIsRefusedAtTheStart(t *testing.T) {
	folder := t.TempDir()
	boardRig(t, folder) // it stays open, so its log is there as after SIGKILL
	db, err := sql.Open("sqlite", "file:"+filepath.ToSlash(filepath.Join(folder, scoresFile))+"?mode=ro")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	err = migrate(db)
	if err == nil || !strings.Contains(err.Error(), "readonly") {
		t.Errorf("got %v", err)
	}
}
