-- Which columns are for grouping, and which for adding up? An id is never summed, and a price is averaged.
SELECT column_name, role, aggregate_function FROM SUGGEST_GROUPBY(orders) ORDER BY role, column_name;

SELECT reason FROM SUGGEST_GROUPBY(products) WHERE column_name = 'price';

-- Dates are grouped by a period that suits their span, or by the one that you name.
SELECT reason, result_rows FROM SUGGEST_GROUPBY(orders, dates_by => 'quarter') WHERE column_name = 'order_date';

-- After a join, a customer's credit limit stands on each of their orders, so its sum would be wrong.
WITH sales AS (SELECT region, credit_limit, amount FROM orders o JOIN customers c ON o.customer_id = c.id)
SELECT column_name, aggregate_function FROM SUGGEST_GROUPBY(sales) WHERE role = 'MEASURE' ORDER BY column_name;

-- Name the dimensions of a pivot, and it says which go across the top.
SELECT index_columns, header_columns, empty_share FROM SUGGEST_PIVOT(orders, 'sku, channel', 'amount', top => 1);

-- The last column of its SQL takes any value that is not listed, so no amount goes missing later.
SELECT sql_text FROM SUGGEST_PIVOT(orders, 'sku, channel', 'amount', top => 1);
