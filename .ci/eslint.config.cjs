// A script is checked unless tsconfig.json leaves it out.
const { exclude } = require("./tsconfig.json");

module.exports = [
  { ignores: exclude.map((path) => path.replace("../", "")) },
  require("@eslint/js").configs.recommended,
  {
    // A page's scripts are joined into one module and share their names, which tsc follows.
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }], eqeqeq: "error" },
  },
];
