package calcitesuggest.driver;

import calcitesuggest.table.Column;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rel.type.RelDataTypeSystemImpl;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.sql.type.SqlTypeUtil;
import org.jspecify.annotations.Nullable;

/** Calcite's types, less the defaults that give wrong numbers: sums that overflow and means without a fraction. */
final class SuggestTypeSystem extends RelDataTypeSystemImpl {
    @Override
    public int getMaxPrecision(SqlTypeName type) {
        return type == SqlTypeName.DECIMAL ? Column.MAX_PRECISION : super.getMaxPrecision(type);
    }

    @Override
    public int getMaxScale(SqlTypeName type) {
        return type == SqlTypeName.DECIMAL ? Column.MAX_PRECISION : super.getMaxScale(type);
    }

    @Override
    public RelDataType deriveSumType(RelDataTypeFactory types, RelDataType argument) {
        return SqlTypeUtil.isIntType(argument)
                ? like(argument, SqlTypeName.BIGINT, types)
                : super.deriveSumType(types, argument);
    }

    @Override
    public RelDataType deriveAvgAggType(RelDataTypeFactory types, RelDataType argument) {
        return SqlTypeUtil.isNumeric(argument) ? like(argument, SqlTypeName.DOUBLE, types) : argument;
    }

    @Override
    public RelDataType deriveCovarType(RelDataTypeFactory types, RelDataType first, RelDataType second) {
        return like(first, SqlTypeName.DOUBLE, types);
    }

    /** Calcite would cut the quotient off after six places. */
    @Override
    public @Nullable RelDataType deriveDecimalDivideType(
            RelDataTypeFactory types, RelDataType left, RelDataType right) {
        RelDataType decimal = super.deriveDecimalDivideType(types, left, right);
        return decimal == null ? null : like(decimal, SqlTypeName.DOUBLE, types);
    }

    /** Otherwise 'a' and 'bc' in one CASE or VALUES are padded to one length. */
    @Override
    public boolean shouldConvertRaggedUnionTypesToVarying() {
        return true;
    }

    /** Names that differ only in letter case clash, so a join renames them. */
    @Override
    public boolean isSchemaCaseSensitive() {
        return false;
    }

    private static RelDataType like(RelDataType argument, SqlTypeName type, RelDataTypeFactory types) {
        return types.createTypeWithNullability(types.createSqlType(type), argument.isNullable());
    }
}
