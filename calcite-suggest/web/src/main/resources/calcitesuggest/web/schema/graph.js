// The drawing of a schema. Its elements have the ids t0, t1 ... for tables and l0, l1 ... for links.
import cytoscape from "cytoscape";
import "dagre";
import { shortName, widthOf } from "frame/text.js";

/** @import { Diagram } from "schema/schema.js" */

const FONT_SIZE = 14;
const PADDING = 30;
/** A schema opens no smaller than this, even if that leaves some of it out of view. */
const READABLE_ZOOM = 0.75;
const MAX_FITTED_ZOOM = 1.2;
const MAX_LABELLED_LINKS = 14;
const HEIGHT = 28;

/** @param {CSSStyleDeclaration} page @returns {cytoscape.StylesheetJson} */
function styles(page) {
  const color = (/** @type {string} */ name) => page.getPropertyValue(`--${name}`);
  const text = { "font-family": page.fontFamily, color: color("ink") };
  const lit = { "line-color": color("accent"), "target-arrow-color": color("accent"), width: 2.5 };
  return [
    {
      selector: "node",
      style: {
        ...text,
        label: "data(label)",
        "font-size": FONT_SIZE,
        "text-valign": "center",
        shape: "round-rectangle",
        width: "data(width)",
        height: HEIGHT,
        "background-color": color("paper"),
        "border-color": "#9aa6b6",
        "border-width": 1.2,
      },
    },
    {
      selector: "edge",
      style: {
        ...text,
        "font-size": FONT_SIZE - 2,
        "text-background-color": color("paper"),
        "text-background-opacity": 1,
        "text-background-padding": "2px",
        "curve-style": "bezier",
        "target-arrow-shape": "triangle",
        "line-color": "#8b97a8",
        "target-arrow-color": "#8b97a8",
        width: 1.5,
      },
    },
    {
      selector: "edge:loop",
      style: { "control-point-step-size": 50, "loop-direction": "0deg", "loop-sweep": "45deg" },
    },
    { selector: "edge[!declared]", style: { "line-style": "dashed" } },
    { selector: "edge[?labelled], edge.chosen", style: { label: "data(label)" } },
    { selector: "node.near", style: { "background-color": color("accent-ground"), "border-color": color("accent") } },
    { selector: "node.chosen", style: { "background-color": color("accent"), color: color("paper") } },
    { selector: "edge.near", style: lit },
    { selector: ".far", style: { opacity: 0.35 } },
  ];
}

/** @param {Diagram} diagram @param {string} font */
function elements({ tables, links }, font) {
  const names = Object.keys(tables);
  const short = names.map(shortName);
  const labels = new Set(short).size === names.length ? short : names;
  const id = (/** @type {string} */ table) => `t${names.indexOf(table)}`;
  return [
    ...labels.map((label, at) => ({
      data: { id: `t${at}`, label, width: widthOf(label, `${FONT_SIZE}px ${font}`) + 24 },
    })),
    ...links.map((link, at) => ({
      data: {
        id: `l${at}`,
        source: id(link.fromTable),
        target: id(link.toTable),
        label: link.fromColumns.join(", "),
        labelled: links.length <= MAX_LABELLED_LINKS,
        declared: link.declared,
      },
    })),
  ];
}

/** Leads a line round the tables in its way. Cytoscape takes each bend relative to the straight line. @param {cytoscape.EdgeSingular} edge @param {cytoscape.Position[]} bends */
function bend(edge, bends) {
  const [from, to] = [edge.source().position(), edge.target().position()];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  edge.style({
    "curve-style": "unbundled-bezier",
    "edge-distances": "node-position",
    "control-point-weights": bends.map(({ x, y }) => ((x - from.x) * dx + (y - from.y) * dy) / length ** 2),
    "control-point-distances": bends.map(({ x, y }) => ((y - from.y) * dx - (x - from.x) * dy) / length),
  });
}

export class Graph {
  /** @param {HTMLElement} container @param {Diagram} diagram @param {(id: string | null) => void} onChoose */
  constructor(container, diagram, onChoose) {
    const page = getComputedStyle(container);
    this.drawing = cytoscape({
      container,
      elements: elements(diagram, page.fontFamily),
      style: styles(page),
      layout: { name: "preset" },
      minZoom: 0.1,
      maxZoom: 3,
      autounselectify: true,
      boxSelectionEnabled: false,
    });
    this.drawing.on("tap", ({ target }) => onChoose(target === this.drawing ? null : target.id()));
    this.drawing.on("mouseover mouseout", "*", ({ type }) => container.classList.toggle("over", type === "mouseover"));
    this.layOut(diagram.links.length <= MAX_LABELLED_LINKS);
    this.fit();
    if (this.drawing.zoom() < READABLE_ZOOM) {
      this.drawing.zoom(READABLE_ZOOM);
      this.drawing.center();
      this.reveal(this.drawing.nodes().max((node) => node.degree(false)).ele);
    }
  }

  /** Linked tables are laid out in ranks, with keys to the left of what refers to them, and the others in rows beneath. @param {boolean} hasLabels */
  layOut(hasLabels) {
    const linked = this.drawing.nodes("[[degree > 0]]");
    const alone = this.drawing.nodes().difference(linked);
    const lines = this.drawing.edges().filter((edge) => !edge.isLoop());
    const plan = new dagre.graphlib.Graph({ multigraph: true });
    plan.setGraph({ rankdir: "RL", nodesep: hasLabels ? 36 : 12, edgesep: 8, ranksep: hasLabels ? 150 : 44 });
    linked.forEach((node) => void plan.setNode(node.id(), { width: node.data("width"), height: HEIGHT }));
    const ends = (/** @type {cytoscape.EdgeSingular} */ edge) => ({
      v: edge.source().id(),
      w: edge.target().id(),
      name: edge.id(),
    });
    lines.forEach((edge) => void plan.setEdge(ends(edge), {}));
    dagre.layout(plan);
    linked.positions((node) => ({ x: plan.node(node.id()).x, y: plan.node(node.id()).y }));
    lines.forEach((edge) => bend(edge, plan.edge(ends(edge)).points.slice(1, -1)));

    const box = linked.boundingBox();
    const width = Math.max(box.w, 640);
    const left = box.x1 + (box.w - width) / 2;
    let [x, y] = [0, box.y2 + 80];
    alone.forEach((node) => {
      [x, y] = x > 0 && x + node.data("width") > width ? [0, y + 48] : [x, y];
      node.position({ x: left + x + node.data("width") / 2, y });
      x += node.data("width") + 16;
    });
  }

  fit() {
    this.drawing.fit(undefined, PADDING);
    this.drawing.zoom(Math.min(this.drawing.zoom(), MAX_FITTED_ZOOM));
    this.drawing.center();
  }

  /** @param {number} factor */
  zoom(factor) {
    const renderedPosition = { x: this.drawing.width() / 2, y: this.drawing.height() / 2 };
    this.drawing.zoom({ level: this.drawing.zoom() * factor, renderedPosition });
  }

  /** @param {number} x @param {number} y */
  pan(x, y) {
    this.drawing.panBy({ x, y });
  }

  /** Marks what is chosen with its neighbours, or else what was found, and brings it into view. @param {string | null} id @param {string[] | null} found */
  show(id, found) {
    const all = this.drawing.elements().removeClass("chosen near far");
    const chosen = all.filter((each) => each.id() === id).addClass("chosen");
    const near = id
      ? chosen.closedNeighborhood().union(chosen.edges().connectedNodes())
      : all.filter((each) => found?.includes(each.id()) ?? false);
    if (id || found) {
      all.difference(near.addClass("near")).addClass("far");
    }
    this.reveal(id ? chosen : near.slice(0, 1));
  }

  /** @param {cytoscape.CollectionArgument} target */
  reveal(target) {
    const [box, view] = [target.boundingBox(), this.drawing.extent()];
    if (target.nonempty() && (box.x1 < view.x1 || box.x2 > view.x2 || box.y1 < view.y1 || box.y2 > view.y2)) {
      this.drawing.center(target);
    }
  }

  destroy() {
    this.drawing.destroy();
  }
}
