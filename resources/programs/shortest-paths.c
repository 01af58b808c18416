/* Dijkstra's algorithm with a binary heap on a random graph. Writes the distance of every node. */
#include "sample.h"

enum { MOST = 20000, DEGREE = 5, FAR = 1 << 28 };
struct edge { int to, length; struct edge *next; };
struct item { int distance, node; };
static struct edge edges[MOST * DEGREE], *first_edge[MOST];
static struct item heap[MOST * DEGREE + 1];
static int distances[MOST], queued;

static void push(struct item item) {
  int place = queued++;
  for (; place > 0 && heap[(place - 1) / 2].distance > item.distance; place = (place - 1) / 2)
    heap[place] = heap[(place - 1) / 2];
  heap[place] = item;
}

static struct item pop(void) {
  struct item top = heap[0], last = heap[--queued];
  int place = 0;
  for (int child = 1; child < queued; place = child, child = 2 * child + 1) {
    if (child + 1 < queued && heap[child + 1].distance < heap[child].distance) ++child;
    if (heap[child].distance >= last.distance) break;
    heap[place] = heap[child];
  }
  heap[place] = last;
  return top;
}

int main(int argc, char **argv) {
  int nodes = size_from(argc, argv, 800, MOST);
  for (int i = 0; i < nodes * DEGREE; ++i) {
    int from = i % nodes, to = random_below(nodes);
    edges[i] = (struct edge){to, 1 + random_below(64), first_edge[from]};
    first_edge[from] = &edges[i];
  }
  for (int node = 1; node < nodes; ++node) distances[node] = FAR;
  for (push((struct item){0, 0}); queued > 0;) {
    struct item near = pop();
    if (near.distance > distances[near.node]) continue;
    for (struct edge *edge = first_edge[near.node]; edge; edge = edge->next) {
      if (near.distance + edge->length >= distances[edge->to]) continue;
      distances[edge->to] = near.distance + edge->length;
      push((struct item){distances[edge->to], edge->to});
    }
  }
  fwrite(distances, sizeof *distances, nodes, stdout);
  return 0;
}
