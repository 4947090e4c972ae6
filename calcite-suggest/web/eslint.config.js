import js from "@eslint/js";
import globals from "globals";

const AS_TEXT = "Users' text must stay text: build elements with h().";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, CodeMirror: "readonly", dagre: "readonly" } },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 300],
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/]",
          message: AS_TEXT,
        },
      ],
    },
  },
];
