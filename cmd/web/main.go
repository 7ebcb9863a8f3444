// Command web builds a game for the browser, as a folder of static files, and can serve that folder to this machine.
// It builds the game of the module that it is run in, so a variant's site takes only: go run puyo64/cmd/web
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
	"puyo64/internal/site"
)

const help = `Usage: go run puyo64/cmd/web [FLAGS]

Builds this module's game as WebAssembly, into a folder that any static web host can serve.`

func main() { os.Exit(program.Exit("web", run(os.Args[1:], os.Stdout), os.Stderr)) }

func run(args []string, stdout io.Writer) error {
	flags := program.NewFlags()
	out := flags.String("out", "dist/web", "build into the folder `DIR`")
	pkg := flags.String("program", "", "the `PACKAGE` that calls ebiten.Main (default: this module's cmd/gui)")
	serving := flags.Bool("serve", false, "then serve the folder, to this machine only")
	port := flags.Uint16("port", 8064, "serve on port `N`; 0 for any that is free")
	err := program.Parse(flags, args, help, stdout)
	if err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return program.Usagef("%.40q is not a flag: a folder goes after --out, a package after --program", flags.Arg(0))
	}
	err = build(*out, *pkg, stdout)
	if err != nil || !*serving {
		return err
	}
	return serve(*out, *port, stdout)
}

func build(folder, pkg string, stdout io.Writer) (err error) {
	if pkg == "" {
		pkg, err = site.OwnProgram()
		if err != nil {
			return fmt.Errorf("%w (name the window program with --program)", err)
		}
	}
	err = site.Build(folder, pkg)
	if err != nil {
		return err
	}
	return program.Printf(stdout, "Built %s from %s\n", folder, pkg)
}

func serve(folder string, port uint16, stdout io.Writer) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
	if err != nil {
		return fmt.Errorf("%w (choose another with --port)", err)
	}
	fmt.Fprintf(stdout, "Serving http://%s/ until Ctrl-C\n", listener.Addr())
	server := http.Server{Handler: site.Handler(folder), ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}
