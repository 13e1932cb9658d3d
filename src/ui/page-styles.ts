// Importing this adds the styles that panels and results share. The first load has no use for them.
import { addStyles } from './add-styles.ts';
import styles from './page-parts.css?inline';

addStyles(styles);
