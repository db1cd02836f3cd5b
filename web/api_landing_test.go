package web_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"switchyard/server/testkit"
)

func TestAChainOfTicketsLandsInOrderAcrossKills(t *testing.T) {
	s := openShop(t)
	// The merge of the second is killed while it is verified, and the fourth while its agent works.
	verify := testkit.AtMerge("if [ -e 2.txt ] && [ ! -e 3.txt ]; then " + s.pause("verify") + "; fi")
	s.Patch(s.project+"/settings", fields{"verify": verify, "delivery": "auto-merge"})
	var ids []string
	for n := 1; n <= 5; n++ {
		script := fmt.Sprintf("echo %d >> %q; ls *.txt | wc -l | tr -d ' ' > count; mv count %[1]d.txt", n, filepath.Join(s.notes, "ran"))
		if n == 4 {
			script += "; " + s.pause("agent")
		}
		filed := s.Post(s.project+"/tickets", fields{"name": fmt.Sprint("Step ", n), "body": script, "start": true, "depends_on": append([]string{}, ids[max(0, n-2):]...)})
		ids = append(ids, filed.Text("id"))
	}
	for _, place := range []string{"verify", "agent"} {
		s.paused(place)
		s.Kill()
		s.release(place)
		s.Restart()
	}
	s.Await("/tickets/"+ids[4], "state", "done")

	assert.Equal(t, []string{"1", "2", "3", "4", "5"}, s.paused("ran"))
	for n := 1; n <= 5; n++ {
		assert.Equal(t, fmt.Sprint(n-1), s.repo.Git("show", fmt.Sprintf("main:%d.txt", n)), "it began on all that came before")
	}
	assert.Equal(t, "Step 1 Step 2 Step 3 Step 4 Step 5", strings.Join(strings.Fields(s.repo.Git("log", "--merges", "--reverse", "--format=%b")), " "))
	assert.Empty(t, s.repo.Git("status", "--porcelain"))
}

func TestChecksForecastsAndTheQueueThroughTheAPI(t *testing.T) {
	s := openShop(t)
	s.Patch(s.project+"/settings", fields{"verify": "true"})
	_, tea := s.reviewed("Tea", "echo tea > menu.txt")
	ticket, coffee := s.reviewed("Coffee", "echo coffee > menu.txt")
	path := "/deliveries/" + coffee.Text("id")
	s.Await("/tickets/"+ticket, "state", "review")
	assert.Equal(t, coffee.Text("delivery_sha"), s.Await(path, "checks.0.state", "passed").Text("checks.0.sha"))
	s.Await(path+"/forecast", "forecast.collisions.0.delivery_id", tea.Text("id"))
	assert.Nil(t, s.Get(path+"/pull").At("pull"))

	assert.NotEmpty(t, s.decide(tea, "queue-merge").Text("snapshot.approval.at"))
	s.landed(s.reach(tea.Text("id"), "merged"))
	s.Await(path+"/forecast", "forecast.conflicts.0", "menu.txt")
}
