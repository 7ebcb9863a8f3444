package server

import (
	"bufio"
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"puyo64/internal/online"
	"puyo64/internal/online/network"
)

func TestTheDataFolderIsNotServedEvenAsTheSite(t *testing.T) {
	data := t.TempDir()
	args := []string{"--listen=127.0.0.1:0", "--ssh=127.0.0.1:0", "--data", data, "--web", data}
	printed, stdout := io.Pipe()
	ended := make(chan error)
	go func() {
		err := run(t.Context(), args, nil, stdout, io.Discard)
		stdout.Close()
		ended <- err
	}()
	t.Cleanup(func() {
		err := <-ended
		if err != nil {
			t.Error(err)
		}
	})
	var said string
	for lines := bufio.NewScanner(printed); !strings.Contains(said, "host key") && lines.Scan(); {
		said += lines.Text() + "\n"
	}
	url := regexp.MustCompile(`http://\S+`).FindString(said)
	for name, want := range map[string]int{"healthz": 200, "": 404, "daily.db": 404, "ssh/host_key": 404} {
		status, _, err := network.Real{}.Fetch(t.Context(), url+name, nil)
		if status != want {
			t.Errorf("/%s gives %d: %v", name, status, err)
		}
	}
}

func TestAFolderThatTakesNoFilesIsRefusedAtTheStart(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "data")
	if os.Mkdir(folder, 0o500) != nil || os.WriteFile(filepath.Join(folder, "x"), nil, 0o600) == nil {
		folder = "/proc" // permissions do not bind root, or Windows
	}
	_, err := os.Stat(folder)
	if err != nil {
		t.Skip("there is no folder here that cannot be written")
	}
	err = run(t.Context(), []string{"--listen=127.0.0.1:0", "--data", folder}, nil, io.Discard, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "cannot write in") {
		t.Errorf("got %v", err)
	}
}

func TestOneAddressGetsMostSSHSeatsButNotAllUnlessTheHostSaysSo(t *testing.T) {
	for args, want := range map[string]int{
		"--behind-proxy":                            150,
		"--max-ssh-players=4":                       3,
		"--max-ssh-players=1":                       1,
		"--max-ssh-players=30 --max-per-address=30": 30,
	} {
		o, err := parseOptions(strings.Fields(args), io.Discard)
		if err != nil || o.ssh.perAddress != want {
			t.Errorf("%s: %d seats, %v", args, o.ssh.perAddress, err)
		}
	}
}

// ownRooms stands for the server's own network.
type ownRooms struct{ online.Network }

func (ownRooms) Fetch(context.Context, string, []byte) (int, []byte, error) {
	return http.StatusOK, []byte("own"), nil
}

func TestSSHPlayersGoThroughThePublicAddressOnceItAnswersAndNowhereElse(t *testing.T) {
	var isUp atomic.Bool
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if !isUp.Load() {
			w.WriteHeader(http.StatusBadGateway)
		}
		_, _ = io.WriteString(w, "proxy")
	}))
	defer front.Close()
	public := &proxy{url: front.URL + "/64", log: slog.New(slog.DiscardHandler)}
	expect := func(path, want string) {
		t.Helper()
		_, got, err := public.networkOr(ownRooms{}).Fetch(t.Context(), front.URL+path, nil)
		if string(got) != want {
			t.Errorf("%s is answered by %q, %v", path, got, err)
		}
	}
	expect("/64/api/daily", "own")
	isUp.Store(true)
	expect("/64/api/daily", "proxy")
	expect("/admin", "own")
	expect("/640/api/daily", "own")
	isUp.Store(false) // an outage must not part the player from the others
	expect("/64/api/daily", "proxy")
}
