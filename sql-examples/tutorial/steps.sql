-- Steps from the calcite-suggest workbench, format 1.
-- Run them with the --data and --jdbc options that the workbench had:
--   ./suggest --data DIR -f steps.sql --out result.xlsx

-- Join with shops
CREATE VIEW sales_joined AS
SELECT
  s.Receipt,
  s."Sold on",
  s."Shop no",
  s.Category,
  s.Amount,
  s.source_file,
  sho.shop,
  sho.region
FROM sales AS s
LEFT JOIN shops AS sho ON s."Shop no" = sho.shop_id;

-- Pivot Amount by region and Category
CREATE VIEW sales_pivot AS
SELECT
  region,
  SUM(Amount) FILTER (WHERE Category = 'Cocoa') AS Cocoa,
  SUM(Amount) FILTER (WHERE Category = 'Coffee') AS Coffee,
  SUM(Amount) FILTER (WHERE Category = 'Tea') AS Tea,
  SUM(Amount) FILTER (WHERE Category NOT IN ('Cocoa', 'Coffee', 'Tea') OR Category IS NULL) AS "(other)"
FROM sales_joined
GROUP BY region
ORDER BY region;

SELECT * FROM sales_pivot;
