-- How do two tables join? The first row is the best guess.
SELECT left_columns, right_columns, join_type, relationship, result_rows FROM SUGGEST_JOIN(orders, customers, top => 1);

-- The reason says what the join does to the rows, and the SQL runs as it is.
SELECT reason FROM SUGGEST_JOIN(customers, orders, top => 1);

SELECT sql_text FROM SUGGEST_JOIN(orders, products, top => 1);

-- A key may have several columns, and a table may be a query.
WITH sales AS (
  SELECT c.region, p.category, SUM(o.amount) AS amount
  FROM orders o JOIN customers c ON o.customer_id = c.id JOIN products p ON o.sku = p.sku
  GROUP BY c.region, p.category)
SELECT left_columns, right_columns, relationship FROM SUGGEST_JOIN(sales, targets, top => 1);
