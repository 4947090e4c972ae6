// A chart of one series.
import "chart.js";
import { h } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** The WebJar's one bundled script defines it as a global. @type {typeof import("chart.js").Chart} */
const Drawing = Reflect.get(globalThis, "Chart");
const MAX_LABEL = 22;

/**
 * @param {{type: "bar" | "line", name: string, labels: string[], values: (number | null)[], max?: number}} props
 */
export function Chart({ type, name, labels, values, max }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useEffect(() => {
    if (!canvas.current) {
      return undefined;
    }
    const style = getComputedStyle(canvas.current);
    const color = style.getPropertyValue("--accent");
    Drawing.defaults.font.family = style.fontFamily;
    const shortLabel = (/** @type {unknown} */ _, /** @type {number} */ at) =>
      labels[at].length > MAX_LABEL ? `${labels[at].slice(0, MAX_LABEL)}…` : labels[at];
    const series = { label: name, data: values, backgroundColor: color, borderColor: color };
    const chart = new Drawing(canvas.current, {
      type,
      data: { labels, datasets: [series] },
      options: {
        animation: false,
        maintainAspectRatio: false,
        locale: "en",
        datasets: { bar: { borderRadius: 3, maxBarThickness: 72 }, line: { borderWidth: 2, pointRadius: 2 } },
        interaction: { mode: "index", intersect: false },
        plugins: { legend: { display: false } },
        scales: {
          x: { grid: { display: false }, ticks: { callback: shortLabel, maxRotation: type === "bar" ? 40 : 0 } },
          y: { beginAtZero: true, max, border: { display: false }, ticks: { maxTicksLimit: 5 } },
        },
      },
    });
    return () => chart.destroy();
  }, [JSON.stringify([type, name, labels, values, max])]);
  return h("div", { class: "chart" }, h("canvas", { ref: canvas, role: "img", "aria-label": `A chart of ${name}` }));
}
