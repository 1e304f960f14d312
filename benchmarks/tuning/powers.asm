; Logarithms, powers, tangents and 80-bit temporaries on the x87.
; expect: FC55
%define FRAMES 100
%include "frame.inc"
frame:  fninit
.pixel: lea ax, [bp + di + 1]
        and ax, 3FFFh
        inc ax
        mov [v], ax
        fldlg2
        fild word [v]
        fyl2x
        fstp tword [t]
        fld tword [t]
        fld1
        fld st1
        fprem
        f2xm1
        faddp
        fscale
        fstp st1
        fldpi
        fdivr st0, st1
        fptan
        fpatan
        faddp
        fistp word [v]
        mov al, [v]
        stosb
        cmp di, 64000
        jne .pixel
        ret
v:      dw 0
t:      dt 0.0
