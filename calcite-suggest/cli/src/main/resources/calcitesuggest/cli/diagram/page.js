const drawing = document.getElementById("drawing");
const fit = document.getElementById("fit");
fit.addEventListener("change", () => drawing.classList.toggle("fitted", fit.checked));

mermaid.initialize({
  startOnLoad: false,
  securityLevel: "strict",
  theme: "neutral",
  maxTextSize: Number.MAX_SAFE_INTEGER,
  maxEdges: Number.MAX_SAFE_INTEGER,
  themeCSS: ".relationshipLine, .marker { stroke: #1f2933 !important; stroke-width: 1.5; }",
  er: { useMaxWidth: false, nodeSpacing: 60, rankSpacing: 60 },
});
mermaid.render("diagram", document.getElementById("source").textContent).then(
  (result) => (drawing.innerHTML = result.svg),
  (failure) => (drawing.textContent = "The diagram could not be drawn: " + failure.message),
);
