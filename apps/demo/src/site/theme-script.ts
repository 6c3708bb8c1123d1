import { SETTING_KEYS } from '../progress/records';

/** Runs before the first paint, so the wrong theme never flashes. */
export const THEME_SCRIPT = `try{var t=localStorage.getItem('${SETTING_KEYS.theme}');if(t==='light'||t==='dark')document.documentElement.dataset.theme=t}catch(e){}`;
