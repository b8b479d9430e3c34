export { Table, type TableHandle, type TableProps } from "./Table";
