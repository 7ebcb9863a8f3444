package server

import (
	"fmt"
	"net"
	"slices"
	"testing"
)

func TestTheQRCodeIsForTheNetworkThatAPhoneCanReach(t *testing.T) {
	const cable = net.FlagUp | net.FlagRunning | net.FlagBroadcast
	address := func(cidr, hardware string, flags net.Flags) ownAddress {
		ip, network, _ := net.ParseCIDR(cidr)
		network.IP = ip
		mac, _ := net.ParseMAC(hardware)
		return ownAddress{IPNet: network, device: net.Interface{Flags: flags, HardwareAddr: mac}}
	}
	others := map[string]ownAddress{
		"Docker":         address("172.17.0.1/16", "02:42:00:00:00:01", cable),
		"idle Docker":    address("172.18.0.1/16", "02:42:00:00:00:02", cable&^net.FlagRunning),
		"VirtualBox":     address("192.168.56.1/24", "08:00:27:00:00:00", cable),
		"WireGuard":      address("10.8.0.7/24", "", net.FlagUp|net.FlagRunning|net.FlagPointToPoint),
		"a VPN by a tap": address("10.147.17.9/24", "6a:00:00:00:00:01", cable),
	}
	lan := address("192.168.0.23/24", "3c:22:fb:00:00:01", cable)
	for name, other := range others {
		got := likeliestFirst([]ownAddress{other, lan})
		if !slices.EqualFunc(got, []net.IP{lan.IP, other.IP}, net.IP.Equal) {
			t.Errorf("with %s, the order is %v", name, got)
		}
	}
	privateWiFi := address("10.0.0.5/8", "ba:00:00:00:00:01", cable)
	got := likeliestFirst([]ownAddress{others["VirtualBox"], others["WireGuard"], others["Docker"], privateWiFi})
	if fmt.Sprint(got[0]) != "10.0.0.5" {
		t.Errorf("with a made-up address on Wi-Fi, the order is %v", got)
	}
}
