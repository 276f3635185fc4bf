/** Between the cells of a table's row that is written as one line. */
export const CELL_BREAK = ' | ';
