// Command web builds 64 PuyoPuyo for the browser, as a folder of static files, and can serve
// that folder to this machine. Run it inside the repository.
package main

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"

	"puyo64/internal/program"
)

const help = `Usage: go run ./cmd/web [FLAGS]

Builds the game as WebAssembly, into a folder that any static web host can serve.`

func main() { os.Exit(program.Exit("web", run(os.Args[1:], os.Stdout), os.Stderr)) }

func run(args []string, stdout io.Writer) error {
	flags := program.NewFlags()
	out := flags.String("out", "dist/web", "build into the folder `DIR`")
	serving := flags.Bool("serve", false, "then serve the folder, to this machine only")
	port := flags.Uint16("port", 8064, "serve on port `N`; 0 for any that is free")
	if err := program.Parse(flags, args, help, stdout); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return program.Usagef("%.40q is not a flag: the folder goes after --out", flags.Arg(0))
	}
	if err := build(*out); err != nil {
		return err
	}
	fmt.Fprintln(stdout, "Built", *out)
	if !*serving {
		return nil
	}
	return serve(*out, *port, stdout)
}

func serve(folder string, port uint16, stdout io.Writer) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
	if err != nil {
		return fmt.Errorf("%w (choose another with --port)", err)
	}
	fmt.Fprintf(stdout, "Serving http://%s/ until Ctrl-C\n", listener.Addr())
	server := http.Server{Handler: http.FileServer(http.Dir(folder)), ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}
