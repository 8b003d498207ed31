import type { Language } from '../../engine/settings';
import { en, type Catalogue } from './en';
import { es } from './es';
import { fr } from './fr';

export const CATALOGUES: Record<Language, Catalogue> = { en, es, fr };
