package events

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachListenerGetsEveryEventInOrderUntilItCloses(t *testing.T) {
	var hub Hub
	staying, leaving := hub.Subscribe(), hub.Subscribe()
	first, second := Event{Type: TicketChanged}, Event{Type: ProjectChanged}
	hub.Publish(first)
	leaving.Close()
	hub.Publish(second)

	assert.Len(t, staying.Ready, 1)
	queued, missed := staying.Drain()
	assert.Equal(t, []Event{first, second}, queued)
	assert.False(t, missed)
	queued, _ = leaving.Drain()
	assert.Equal(t, []Event{first}, queued)
}

func TestAListenerThatFallsBehindIsToldOnceAndDelaysNobody(t *testing.T) {
	var hub Hub
	slow := hub.Subscribe()
	for range backlogLimit + 1 {
		hub.Publish(Event{Type: RunActivity})
	}
	queued, missed := slow.Drain()
	assert.Len(t, queued, backlogLimit)
	assert.True(t, missed)

	queued, missed = slow.Drain()
	assert.Empty(t, queued)
	assert.False(t, missed)
}

func TestNoWakeUpIsLostBetweenPublishers(t *testing.T) {
	var hub Hub
	sub := hub.Subscribe()
	var publishers sync.WaitGroup
	for range backlogLimit {
		publishers.Go(func() { hub.Publish(Event{Type: RunActivity}) })
	}
	for seen := 0; seen < backlogLimit; {
		<-sub.Ready
		queued, _ := sub.Drain()
		seen += len(queued)
	}
	publishers.Wait()
}
