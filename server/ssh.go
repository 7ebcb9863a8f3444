package server

import (
	"cmp"
	"context"
	"io"
	"net"
	"path/filepath"

	"puyo64/app"
	"puyo64/frontends/term/sshd"
	rooms "puyo64/internal/hub"
	"puyo64/internal/program"
)

// sshOptions are the flags for the terminal game over SSH, which is off unless it has an address.
type sshOptions struct {
	listen, url string
	players     int
	perAddress  int
}

// startSSH serves the terminal game until stop is called, which returns once its players' games are saved.
func startSSH(ctx context.Context, o options, s *rooms.Server, web *net.TCPAddr, out io.Writer) (stop func(), _ error) {
	folder := filepath.Join(o.data, "ssh")
	err := prepareFolder(filepath.Join(folder, "players"))
	if err != nil {
		return nil, err
	}
	public := &proxy{url: o.ssh.url, log: s.Log}
	games, err := sshd.New(sshd.Config{
		Folder:        folder,
		MaxPlayers:    o.ssh.players,
		MaxPerAddress: o.ssh.perAddress,
		AddressOf:     rooms.AddressOf,
		Log:           s.Log,
		App: func(conn net.Conn) app.Config {
			url := cmp.Or(public.url, webURL(web, conn))
			return app.Config{
				Frontend: app.Frontend{Address: url + "/"},
				Modes:    s.Modes,
				Network:  public.networkOr(s.Local(conn.RemoteAddr().String())),
				Searches: s.Searches,
				Server:   url,
			}
		},
	})
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", o.ssh.listen)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		games.Serve(ctx, s.LimitDirect(listener))
	}()
	address := listener.Addr().(*net.TCPAddr)
	err = program.Printf(out, "In a terminal: ssh -p %d %s\nIts host key is %s\n",
		address.Port, reachableAt(address.IP)[0], games.Fingerprint())
	if err != nil {
		cancel()
		return nil, err
	}
	return func() {
		cancel()
		<-stopped
	}, nil
}

// webURL returns the web game's address for an SSH player's links. If it is served on every
// address of the machine, that is the one by which the player came.
func webURL(web *net.TCPAddr, player net.Conn) string {
	address := *web
	if address.IP.IsUnspecified() {
		address.IP = player.LocalAddr().(*net.TCPAddr).IP
	}
	return "http://" + address.String()
}
