-- Each file is a table. Nothing is read until a query needs it.
SHOW TABLES;

DESCRIBE orders;

SELECT column_name, data_type, null_count, distinct_count, min_value, max_value FROM PROFILE(orders);

-- A table argument may be a CTE, a subquery in parentheses or a view.
WITH big AS (SELECT * FROM orders WHERE amount > 300)
SELECT column_name, row_count, distinct_count FROM PROFILE(big);
